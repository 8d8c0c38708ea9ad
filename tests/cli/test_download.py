"""Servers that are busy, silent or behind a filter, and where the catalogue points."""

import re
import subprocess
import time
from email.utils import formatdate

import pytest

from tests.conftest import require_programs
from tests.support.mirror import Mirror
from voicegame.core.messages import Problem
from voicegame.models import catalogue, download

DATA = b"PK" + bytes(range(256)) * 2000


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    def fetch(server):
        monkeypatch.setenv("VOICEGAME_MODEL_MIRROR", server.address)
        server.files["/model.zip"], told = DATA, []
        download.download_zip("model", None, tmp_path / "model.zip", told.append)
        assert (tmp_path / "model.zip").read_bytes() == DATA
        return [message.id for message in told]

    return fetch


@pytest.mark.parametrize(
    ("status", "retry_after", "seconds"),
    [(429, "7", 7), (503, "a date", 30), (503, None, 2), (503, "soon", 2), (429, "-1", 2)],
)
def test_a_busy_server_is_asked_again_when_it_says(
    mirror, fetch, monkeypatch, status, retry_after, seconds
):
    waits = []
    monkeypatch.setattr(download.time, "sleep", waits.append)
    monkeypatch.setattr(download.time, "time", lambda: 1_800_000_000)
    if retry_after == "a date":
        retry_after = formatdate(time.time() + seconds, usegmt=True)
    mirror.refusals = [(status, retry_after)]
    assert "download-waiting" in fetch(mirror)
    assert waits == [seconds]


def test_a_stall_is_resumed(mirror, fetch, monkeypatch):
    monkeypatch.setattr(download, "STALL_SECONDS", 0.5)
    mirror.stalls = 1
    fetch(mirror)
    assert mirror.requests[1][1].startswith("bytes=")


def certificate_for(name, folder, monkeypatch):
    require_programs("openssl")
    for variable in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"):
        monkeypatch.delenv(variable, raising=False)
    path = folder / "filter.pem"
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=filter"
    )
    options = ["-addext", f"subjectAltName={name}", "-keyout", "-"]
    path.write_bytes(subprocess.check_output([*command.split(), *options]))
    return path


def test_a_certificate_that_the_system_trusts_is_enough(fetch, tmp_path, monkeypatch):
    certificate = certificate_for("IP:127.0.0.1", tmp_path, monkeypatch)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))  # OpenSSL's store, which requests ignores
    with Mirror(certificate) as server:
        fetch(server)


@pytest.mark.parametrize(("name", "is_trusted"), [("IP:127.0.0.1", False), ("DNS:a.test", True)])
def test_a_wrong_certificate_is_named_as_the_cause(fetch, tmp_path, monkeypatch, name, is_trusted):
    certificate = certificate_for(name, tmp_path, monkeypatch)
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with Mirror(certificate) as server, pytest.raises(Problem) as raised:
        fetch(server)
    assert (raised.value.message.id, server.requests) == ("download-certificate", [])


def test_loose_files_come_from_a_commit_and_not_from_a_branch():
    listed = catalogue.read_catalogue()
    for entry in (listed.second, *listed.voices.values()):
        assert re.search("/resolve/[0-9a-f]{40}(/|$)", entry.source), entry.name
