"""Fetching a model: the only use that voicegame makes of the network."""

import os
import re
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from io import BufferedRandom
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests
import truststore
from requests.adapters import HTTPAdapter

from voicegame.core.messages import Msg, Problem, msg
from voicegame.models import catalogue
from voicegame.system.textfile import MEGABYTE

ATTEMPTS = 3
STALL_SECONDS = 10
BUSY = (
    HTTPStatus.TOO_MANY_REQUESTS,
    HTTPStatus.BAD_GATEWAY,
    HTTPStatus.SERVICE_UNAVAILABLE,
    HTTPStatus.GATEWAY_TIMEOUT,
)
USUAL_WAIT_SECONDS = 2  # for a busy server that does not say how long
LONGEST_WAIT_SECONDS = 60
DOWNLOAD_LIMIT = 512 * MEGABYTE
PROGRESS_STEP = 25  # per cent


def mirror() -> str | None:
    return os.environ.get("VOICEGAME_MODEL_MIRROR") or None


def download_zip(
    name: str, entry: catalogue.Published | None, to: Path, tell: Callable[[Msg], None]
) -> None:
    """Try each source in turn. Raises the first source's Problem, or OSError for the disk.

    With no `entry` the zip's bytes are unknown, and the caller must check what it holds.
    """
    others = entry.other_sources if entry else ()
    bases = [only] if (only := mirror()) else [catalogue.read_catalogue().publisher, *others]
    problems = []
    for base in bases:
        source = _Source(base, entry.bytes if entry else 0, tell)
        try:
            with to.open("w+b") as file:
                source.fetch(f"{name}.zip", file)
                file.seek(0)
                if file.read(2) != b"PK":
                    raise Problem("download-not-a-zip", host=source.host)
                if entry and not entry.matches(file):
                    raise Problem("download-checksum", host=source.host)
                return
        except Problem as problem:
            problems.append(problem)
    raise problems[0]


def download_files(
    base: str, files: dict[str, catalogue.Published], into: Path, tell: Callable[[Msg], None]
) -> None:
    source = _Source(base, sum(entry.bytes for entry in files.values()), tell)
    for part, entry in files.items():
        (into / part).parent.mkdir(parents=True, exist_ok=True)
        with (into / part).open("w+b") as file:
            source.fetch(part, file)
            if not entry.matches(file):
                raise Problem("download-checksum", host=source.host)


def _proxy_for(url: str) -> str | None:
    """Less the name and password that may stand before its host."""
    with suppress(ValueError):  # a malformed address
        if proxy := requests.utils.select_proxy(url, requests.utils.get_environ_proxies(url)):
            return re.sub("[^/]*@", "", proxy)
    return None


def _is_about_a_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _seconds_to_wait(retry_after: str) -> float:
    """The header holds seconds or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    with suppress(ValueError, OverflowError):
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return USUAL_WAIT_SECONDS


class _Busy(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class _SystemTrust(HTTPAdapter):
    """Also trusts the system's certificates, among which a school puts that of its filter."""

    def build_connection_pool_key_attributes(self, *arguments: Any, **named: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*arguments, **named)
        return host, {**pool, "ssl_context": truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


class _Source:
    """One server, with one count of progress over all that is fetched from it."""

    def __init__(self, base: str, expected_bytes: int, tell: Callable[[Msg], None]) -> None:
        self._base = base.rstrip("/")
        self._expected_bytes = expected_bytes
        self._earlier_bytes = 0  # of the files that are finished
        self._tell = tell
        self._told = 0
        try:
            self.host = urlsplit(base).hostname or base
        except ValueError:
            self.host = base
        tell(msg("download-from", host=self.host, megabytes=round(expected_bytes / 10**6)))

    def fetch(self, name: str, file: BufferedRandom) -> None:
        for attempts_left in reversed(range(ATTEMPTS)):
            try:
                self._continue(f"{self._base}/{name}", file)
                break
            except _Busy as busy:
                if not attempts_left or busy.seconds > LONGEST_WAIT_SECONDS:
                    raise Problem("download-busy", host=self.host) from busy
                self._tell(msg("download-waiting", host=self.host))
                time.sleep(busy.seconds)
            except requests.RequestException as error:
                if _is_about_a_certificate(error):
                    raise Problem("download-certificate", host=self.host) from error
                # A stall inside the body arrives wrapped in a ConnectionError.
                has_stalled = "Read timed out" in str(error)
                if not (file.tell() or has_stalled):
                    raise self._not_reached(error) from error
                if not attempts_left:
                    problem = "download-stalled" if has_stalled else "download-broken"
                    raise Problem(problem, host=self.host) from error
        self._earlier_bytes += file.tell()

    def _not_reached(self, error: requests.RequestException) -> Problem:
        if proxy := _proxy_for(self._base):
            is_socks = isinstance(error, requests.exceptions.InvalidSchema)
            problem = "download-proxy-socks" if is_socks else "download-proxy"
            return Problem(problem, host=self.host, proxy=proxy)
        return Problem("download-unreachable", host=self.host)

    def _continue(self, url: str, file: BufferedRandom) -> None:
        headers = {"Accept-Encoding": "identity"}
        if file.tell():
            headers["Range"] = f"bytes={file.tell()}-"
        session = requests.Session()
        session.mount("https://", _SystemTrust())
        with (
            session,
            session.get(url, headers=headers, stream=True, timeout=STALL_SECONDS) as reply,
        ):
            if reply.status_code in BUSY:
                raise _Busy(_seconds_to_wait(reply.headers.get("Retry-After", "")))
            if reply.status_code not in (HTTPStatus.OK, HTTPStatus.PARTIAL_CONTENT):
                raise Problem("download-refused", host=self.host, status=str(reply.status_code))
            if not reply.headers.get("Content-Range", "").startswith(f"bytes {file.tell()}-"):
                file.seek(0)
                file.truncate()
            length = reply.headers.get("Content-Length", "")
            stated = file.tell() + int(length) if length.isdigit() else 0
            total = max(self._expected_bytes, self._earlier_bytes + stated)
            for chunk in reply.iter_content(2**16):
                file.write(chunk)
                done = self._earlier_bytes + file.tell()
                if max(total, done) > DOWNLOAD_LIMIT:
                    raise Problem("model-too-large", megabytes=DOWNLOAD_LIMIT // MEGABYTE)
                self._progress(done, total)

    def _progress(self, done: int, total: int) -> None:
        reached = 100 * done // total // PROGRESS_STEP * PROGRESS_STEP if total else 0
        if self._told < reached < 100:
            self._told = reached
            self._tell(msg("download-progress", percent=reached))
