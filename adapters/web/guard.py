"""Says which requests are meant for the page, and what a browser may do with the answers."""

from aiohttp import web
from yarl import URL

from adapters.web.listening import SERVER_NAME

# No other site can make a browser send one of these as the host, as it can a name of its own.
_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
_TELEGRAMS_SCRIPT = "https://telegram.org/js/telegram-web-app.js"
_TELEGRAMS_WEB_CLIENTS = "https://web.telegram.org"


class Guard:
    """Knows the page by its public address, and by this computer's own names."""

    def __init__(self, url: URL, *, is_in_telegram: bool) -> None:
        self._url = url
        self.headers = {
            "Content-Security-Policy": _policy(url, is_in_telegram=is_in_telegram),
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "no-referrer",
            "Server": SERVER_NAME,
            "X-Content-Type-Options": "nosniff",
        }

    def is_for_this_host(self, request: web.Request) -> bool:
        """Whether a request names the page's host. A proxy may put loopback in its place."""
        return _host_name(request) in (self._url.raw_host, *_LOOPBACK_NAMES)

    def is_from_the_page(self, request: web.Request) -> bool:
        """Whether a browser says that the page itself, and no other site, made a request."""
        origin = request.headers.get("Origin")
        if origin == str(self._url.origin()):
            return True
        return _host_name(request) in _LOOPBACK_NAMES and origin == f"http://{request.host}"


def _host_name(request: web.Request) -> str | None:
    try:
        return URL.build(authority=request.headers.get("Host", "")).raw_host
    except ValueError:
        return None


def _policy(url: URL, *, is_in_telegram: bool) -> str:
    """The Content-Security-Policy: the page's own files, and nothing inline."""
    # Before version 15.4, Safari does not count the page's own socket as 'self'.
    own_socket = url.origin().with_scheme("wss" if url.scheme == "https" else "ws")
    directives = {
        "default-src": "'none'",
        "script-src": f"'self' {_TELEGRAMS_SCRIPT}" if is_in_telegram else "'self'",
        "style-src": "'self'",
        "img-src": "'self' blob: data:",
        "connect-src": f"'self' {own_socket}",
        "base-uri": "'none'",
        "form-action": "'none'",
        "frame-ancestors": _TELEGRAMS_WEB_CLIENTS if is_in_telegram else "'none'",
    }
    return "; ".join(f"{name} {sources}" for name, sources in directives.items())
