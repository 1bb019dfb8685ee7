"""The files that anyone may fetch: those in `static`, and the cards. All are held in memory."""

import gzip
import json
from dataclasses import dataclass
from hashlib import sha256
from importlib import resources
from pathlib import PurePath

from aiohttp import web

from adapters.render.svg_cards import back_svg, face_svg, table_face_svg
from engine.blackjack.cards import DECK

_CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Asset:
    """One file, ready to be sent."""

    content_type: str
    data: bytes
    zipped: bytes
    etag: str

    def response_to(self, request: web.Request) -> web.Response:
        """The file, or word that the browser's copy is still good. A browser asks every time."""
        headers = {"ETag": self.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == self.etag:
            return web.Response(status=web.HTTPNotModified.status_code, headers=headers)
        body = self.data
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            body = self.zipped
        return web.Response(
            body=body, content_type=self.content_type, charset="utf-8", headers=headers
        )


def load_assets() -> dict[str, Asset]:
    """Reads and draws every file, by its name. The page itself has the empty name too."""
    files = {
        entry.name: entry.read_bytes()
        for entry in resources.files("adapters.web").joinpath("static").iterdir()
        if PurePath(entry.name).suffix in _CONTENT_TYPES
    }
    files["cards.json"] = json.dumps(_cards()).encode()
    assets = {name: _asset(name, data) for name, data in files.items()}
    return assets | {"": assets["index.html"]}


def _cards() -> dict[str, object]:
    return {
        "large": {card.code: face_svg(card) for card in DECK},
        "small": {card.code: table_face_svg(card) for card in DECK},
        "back": back_svg(),
    }


def _asset(name: str, data: bytes) -> Asset:
    return Asset(
        content_type=_CONTENT_TYPES[PurePath(name).suffix],
        data=data,
        zipped=gzip.compress(data),
        etag=f'W/"{sha256(data).hexdigest()}"',
    )
