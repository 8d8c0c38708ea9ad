"""Fetching a model's zip: the only use that voicegame makes of the network."""

import hashlib
import os
from collections.abc import Callable
from http import HTTPStatus
from io import BufferedRandom
from pathlib import Path
from urllib.parse import urlsplit

import requests

from voicegame.models import catalogue
from voicegame.textfile import MEGABYTE
from voicegame.words import Msg, Problem, msg

ATTEMPTS = 3
STALL_SECONDS = 10
DOWNLOAD_LIMIT = 512 * MEGABYTE
PROGRESS_STEP = 25  # per cent


def download(name: str, entry: catalogue.Published, to: Path, tell: Callable[[Msg], None]) -> None:
    """Try each source in turn. Raises the first source's Problem, or OSError for the disk."""
    mirror = os.environ.get("VOICEGAME_MODEL_MIRROR")
    bases = [mirror] if mirror else [catalogue.read_catalogue().publisher, *entry.other_sources]
    problems = []
    for base in bases:
        source = _Source(f"{base.rstrip('/')}/{name}.zip", entry, tell)
        try:
            with to.open("w+b") as file:
                return source.fetch(file)
        except Problem as problem:
            problems.append(problem)
    raise problems[0]


class _Source:
    def __init__(self, url: str, entry: catalogue.Published, tell: Callable[[Msg], None]) -> None:
        self._url = url
        self._entry = entry
        self._tell = tell
        self._told = 0
        try:
            self._host = urlsplit(url).hostname or url
        except ValueError:
            self._host = url

    def fetch(self, file: BufferedRandom) -> None:
        megabytes = round(self._entry.bytes / 10**6)
        self._tell(msg("download-from", host=self._host, megabytes=megabytes))
        for attempts_left in reversed(range(ATTEMPTS)):
            try:
                self._continue(file)
                break
            except requests.RequestException as error:
                # A stall inside the body arrives wrapped in a ConnectionError.
                if isinstance(error, requests.Timeout) or "timed out" in str(error):
                    raise Problem("download-stalled", host=self._host) from error
                if not file.tell():
                    raise Problem("download-unreachable", host=self._host) from error
                if not attempts_left:
                    raise Problem("download-broken", host=self._host) from error
        self._verify(file)

    def _continue(self, file: BufferedRandom) -> None:
        headers = {"Accept-Encoding": "identity"}
        if file.tell():
            headers["Range"] = f"bytes={file.tell()}-"
        with requests.get(self._url, headers=headers, stream=True, timeout=STALL_SECONDS) as reply:
            if reply.status_code not in (HTTPStatus.OK, HTTPStatus.PARTIAL_CONTENT):
                raise Problem("download-refused", host=self._host, status=str(reply.status_code))
            if not reply.headers.get("Content-Range", "").startswith(f"bytes {file.tell()}-"):
                file.seek(0)
                file.truncate()
            length = reply.headers.get("Content-Length", "")
            total = file.tell() + int(length) if length.isdigit() else self._entry.bytes
            for chunk in reply.iter_content(2**16):
                file.write(chunk)
                if max(total, file.tell()) > DOWNLOAD_LIMIT:
                    raise Problem("model-too-large", megabytes=DOWNLOAD_LIMIT // MEGABYTE)
                self._progress(file.tell(), total)

    def _progress(self, done: int, total: int) -> None:
        reached = 100 * done // total // PROGRESS_STEP * PROGRESS_STEP if total else 0
        if self._told < reached < 100:
            self._told = reached
            self._tell(msg("download-progress", percent=reached))

    def _verify(self, file: BufferedRandom) -> None:
        file.seek(0)
        if file.read(2) != b"PK":
            raise Problem("download-not-a-zip", host=self._host)
        file.seek(0)
        algorithm, _, expected = self._entry.checksum.partition(":")
        digest = hashlib.file_digest(file, lambda: hashlib.new(algorithm, usedforsecurity=False))
        if digest.hexdigest() != expected:
            raise Problem("download-checksum", host=self._host)
