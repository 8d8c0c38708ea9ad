"""The page's own files and words, over plain HTTP."""

import hashlib
import re
from functools import cache
from html import escape
from http import HTTPStatus
from importlib import resources
from string import Template
from urllib.parse import parse_qs, urlsplit

import msgspec
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from voicegame.core.messages import Problem, msg
from voicegame.dialogue.model.state import State
from voicegame.web.protocol import Text
from voicegame.web.wording import text_of

TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
    "json": "application/json",
    "txt": "text/plain; charset=utf-8",
}
# Older Safari does not count the page's own WebSocket as 'self'.
POLICY = (
    "default-src 'self'; connect-src 'self'{socket}; object-src 'none'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
# Each is the message page-NAME.
PAGE_WORDS = (
    *("join-heading", "join-how", "code", "code-delete", "join", "seats-heading", "watch", "stand"),
    *("table-heading", "choices-heading", "news-heading", "ask-heading", "words", "send", "more"),
    *("options-heading", "language", "detail", "detail-brief", "detail-normal", "detail-full"),
    *("steps", "sounds", "speech", "no-voice", "single-keys", "scan", "scan-seconds", "stay-awake"),
    *("wrong-code", "too-many-guesses", "table-full", "too-fast", "seat-freed", "elsewhere"),
    *("closed", "ended", "lost", "back", "words-wait"),
)
FOR_A_YEAR = "max-age=31536000, immutable"


def respond(
    status: HTTPStatus,
    body: bytes = b"",
    kind: str = "txt",
    host: str = "",
    cache: str = "no-store",
) -> Response:
    body = body or status.phrase.encode()
    headers = {
        "Content-Type": TYPES[kind],
        "Content-Length": str(len(body)),
        "Content-Security-Policy": POLICY.format(socket=f" ws://{host}" if host else ""),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": cache,
        "Connection": "close",
    }
    return Response(status.value, status.phrase, Headers(headers), body)


def serve_file(state: State, request: Request) -> Response:
    """The page asks for its files in a folder named by their checksum, so they can be cached."""
    path, _, query = request.path.partition("?")
    name, host = path.removeprefix(f"/{_version()}").removeprefix("/"), request.headers["Host"]
    if name in ("", "index.html"):
        accepted = ",".join(request.headers.get_all("Accept-Language"))
        return respond(HTTPStatus.OK, _page(state, re.split(r"[,; ]+", accepted)), "html", host)
    if name == "words.json":
        wanted = ",".join(parse_qs(urlsplit(f"?{query}").query).get("lang", []))
        return respond(HTTPStatus.OK, _words(state, wanted.split(",")), "json", host)
    if name not in _files():
        return respond(HTTPStatus.NOT_FOUND)
    cache = FOR_A_YEAR if path.startswith(f"/{_version()}") else "no-cache"
    return respond(HTTPStatus.OK, _files()[name], name.rpartition(".")[2], host, cache)


def usable_language(state: State, wanted: list[str]) -> str:
    """The first that can be served, or else the table's."""
    for tag in filter(None, map(state.locales.find, wanted[:8])):
        try:
            state.locales[tag].load()
        except Problem:
            continue
        return state.locales[tag].tag
    return state.locales[state.language].tag


@cache
def _files() -> dict[str, bytes]:
    folder = resources.files("voicegame.web") / "page"
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(data for _, data in sorted(_files().items()))).hexdigest()[:12]


def _page(state: State, wanted: list[str]) -> bytes:
    """With the one sentence that must not need the script."""
    words = text_of(state.locales[usable_language(state, wanted)], msg("page-cannot-run"))
    values = {"version": _version(), "language": escape(words.lang), "words": escape(words.text)}
    return Template(_files()["index.html"].decode()).substitute(values).encode()


def _words(state: State, wanted: list[str]) -> bytes:
    locales, language = state.locales, usable_language(state, wanted)
    words = {name: text_of(locales[language], msg(f"page-{name}")) for name in PAGE_WORDS}
    languages = []
    for tag in locales.tags:
        try:
            languages.append(Text(locales[tag].manifest.name, tag))
        except Problem:
            continue
    return msgspec.json.encode({"language": language, "words": words, "languages": languages})
