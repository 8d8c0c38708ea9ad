"""The page's own files and words, over plain HTTP."""

from functools import cache
from http import HTTPStatus
from importlib import resources
from urllib.parse import parse_qs, urlsplit

import msgspec
from websockets.datastructures import Headers
from websockets.http11 import Response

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
    *("join-heading", "join-how", "code", "join", "seats-heading", "watch", "stand"),
    *("table-heading", "choices-heading", "news-heading", "ask-heading", "words", "send"),
    *("options-heading", "language", "detail", "detail-brief", "detail-normal", "detail-full"),
    *("sounds", "speech", "no-voice", "single-keys", "scan", "scan-seconds"),
    *("wrong-code", "too-many-guesses", "table-full", "too-fast", "seat-freed", "elsewhere"),
    *("closed", "ended", "lost", "back"),
)


def respond(status: HTTPStatus, body: bytes = b"", kind: str = "txt", host: str = "") -> Response:
    body = body or status.phrase.encode()
    headers = {
        "Content-Type": TYPES[kind],
        "Content-Length": str(len(body)),
        "Content-Security-Policy": POLICY.format(socket=f" ws://{host}" if host else ""),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
        "Connection": "close",
    }
    return Response(status.value, status.phrase, Headers(headers), body)


def serve_file(state: State, target: str, host: str) -> Response:
    path, _, query = target.partition("?")
    name = path.removeprefix("/") or "index.html"
    if name == "words.json":
        wanted = ",".join(parse_qs(urlsplit(f"?{query}").query).get("lang", []))
        return respond(HTTPStatus.OK, _words(state, wanted.split(",")), "json", host)
    if name not in _files():
        return respond(HTTPStatus.NOT_FOUND)
    return respond(HTTPStatus.OK, _files()[name], name.rpartition(".")[2], host)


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
