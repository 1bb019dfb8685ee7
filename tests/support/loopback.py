"""Refuses every connection that would leave this machine, in the tests and in their children."""

import sys

_LOOPBACK = {"127.0.0.1", "::1", "localhost", b"127.0.0.1", None}


def _audit(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in _LOOPBACK:
        raise RuntimeError(f"a test tried to reach {host}")


def refuse_other_hosts():
    sys.addaudithook(_audit)
