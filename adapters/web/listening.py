"""Opens the page's port."""

import os
import socket

from engine.errors import BadConfiguration

SERVER_NAME = "truecount"  # in the Server header of every response
_CONNECTIONS_WAITING = 512


def listen_on(host: str, port: int, *, cure: str) -> socket.socket:
    """Returns a socket that is listening, or raises BadConfiguration, which ends with `cure`."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_CONNECTIONS_WAITING)
    except OSError as error:
        # The error's own text repeats the address. A host that is not found has no positive number.
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "No such host"
        raise BadConfiguration(
            f"The page cannot listen on port {port} of {host} ({cause}); {cure}."
        ) from error
