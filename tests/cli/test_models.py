import resource
import socket
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.support.faults import planted
from tests.support.model_files import altered_copy, publish, zipped
from tests.support.program import COMMAND
from tests.support.speech_models import ENGLISH
from voicegame.cli.main import main
from voicegame.models import download, install

ZIP = f"/{ENGLISH}.zip"


@pytest.fixture
def published(mirror, english_model, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_LOCALES", publish(mirror, english_model, tmp_path / "locales"))
    return mirror


@pytest.fixture
def attempt(capsys, home):
    def attempt(*more):
        status = main(["models", "install", "en", *map(str, more)])
        left = [path.name for path in (home / "models").iterdir()]
        assert left == ([ENGLISH] if status == 0 else [])
        return status, "".join(capsys.readouterr())

    return attempt


def test_a_download_reports_its_progress_and_is_then_listed(published, attempt, capsys):
    main(["models", "list"])
    assert f"{ENGLISH} is not installed" in capsys.readouterr().out
    status, said = attempt()
    assert status == 0
    assert "Downloading from 127.0.0.1.\n25 per cent.\n50 per cent.\n75 per cent.\n" in said
    main(["models", "list"])
    assert f"{ENGLISH} is installed" in capsys.readouterr().out


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_broken_connection_resumes_or_restarts(published, attempt, honours_ranges):
    published.breaks, published.honours_ranges = 1, honours_ranges
    assert attempt()[0] == 0
    assert published.requests[1][1].startswith("bytes=")


def test_the_published_checksum_is_enforced(mirror, english_model, attempt):
    mirror.files[ZIP] = zipped(english_model)
    status, said = attempt()
    assert (status, "wrong checksum" in said) == (1, True)


@pytest.mark.parametrize(
    ("server", "words"),
    [
        ({"files": {}}, "error 404"),
        ({"files": {ZIP: b"<html>Sign in</html>"}}, "a page instead of the model"),
        ({"breaks": 9}, "kept breaking"),
        ({"stalls": 9}, "stalled"),
        ({"refusals": [(503, "0")] * 9}, "too busy"),
        ({"refusals": [(429, "3600")]}, "too busy"),
    ],
)
def test_a_failed_download_is_explained(mirror, attempt, monkeypatch, server, words):
    monkeypatch.setattr(download, "STALL_SECONDS", 0.3)
    vars(mirror).update({"files": {ZIP: b"PK" + bytes(2**21)}} | server)
    status, said = attempt()
    assert (status, words in said) == (1, True)


def test_a_disk_that_takes_no_more_is_explained(published, home):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))

    command = [*COMMAND, "models", "install", "en"]
    done = subprocess.run(command, preexec_fn=limit, capture_output=True, text=True)
    assert (done.returncode, "couldn't be installed in" in done.stderr) == (1, True)
    assert list((home / "models").iterdir()) == []


def test_a_zip_installs_with_no_network(english_model, tmp_path, attempt, mirror):
    (tmp_path / "m.zip").write_bytes(zipped(english_model))
    assert attempt("--from", tmp_path / "m.zip")[0] == 0
    assert mirror.requests == []


def test_a_nested_folder_under_an_accented_name_installs_twice(english_model, tmp_path, attempt):
    altered_copy(english_model, tmp_path / "José" / "model", {})
    assert [attempt("--from", tmp_path / "José")[0] for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"am/final.mdl": None}, "am/final.mdl is missing"),
        ({"graph/HCLr.fst": None, "graph/HCLG.fst": b"graph"}, "takes no grammar"),
        ({"graph/HCLr.fst": slice(100_000)}, "damaged or cut short"),
    ],
)
def test_a_model_that_cannot_work_is_diagnosed(english_model, tmp_path, attempt, changes, words):
    changes = {
        part: (english_model / part).read_bytes()[new] if isinstance(new, slice) else new
        for part, new in changes.items()
    }
    status, said = attempt("--from", altered_copy(english_model, tmp_path / "model", changes))
    assert (status, words in said) == (1, True)


@pytest.mark.parametrize(
    ("member", "size", "words"),
    [
        ("../../../escaped", 1, "outside its folder"),
        ("..\\escaped", 1, "outside its folder"),
        ("model/huge", 3 * 2**20, "larger than the limit"),
        ("notes.txt", 1, "isn't a whole Vosk model"),
    ],
)
def test_a_bad_zip_is_refused(tmp_path, attempt, monkeypatch, member, size, words):
    monkeypatch.setattr(install, "UNPACKED_LIMIT", 2 * 2**20)
    with zipfile.ZipFile(tmp_path / "m.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(member, bytes(size))
    status, said = attempt("--from", tmp_path / "m.zip")
    assert (status, words in said) == (1, True)
    assert not list(tmp_path.rglob("*escaped"))


def test_a_file_that_is_no_zip_is_refused(tmp_path, attempt):
    (tmp_path / "m.zip").write_text("hello")
    assert "not a zip file" in attempt("--from", tmp_path / "m.zip")[1]


def test_too_many_files_are_not_called_too_many_megabytes(tmp_path, attempt):
    with zipfile.ZipFile(tmp_path / "m.zip", "w") as archive:
        for number in range(1001):
            archive.writestr(str(number), "")
    assert "limit of 1,000 files" in attempt("--from", tmp_path / "m.zip")[1]


@pytest.mark.parametrize("scheme", ["socks5h", "http"])
def test_a_proxy_in_the_way_is_named_without_its_password(attempt, monkeypatch, scheme):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        proxy = f"127.0.0.1:{unanswered.getsockname()[1]}"
        for variable in ("NO_PROXY", "no_proxy", "HTTP_PROXY", "http_proxy"):
            monkeypatch.delenv(variable, raising=False)
        monkeypatch.setenv("all_proxy", f"{scheme}://ana:secret@{proxy}")
        status, said = attempt()
    assert (status, f"proxy {scheme}://{proxy}" in said, "secret" in said) == (1, True, False)


def test_a_folder_that_a_scanner_holds_is_still_installed(english_model, attempt, monkeypatch):
    rename, refusals = Path.rename, [PermissionError(13, "Access is denied")] * 3

    def held(path, target):
        if refusals:
            raise refusals.pop()
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", held)
    assert (attempt("--from", english_model)[0], refusals) == (0, [])


def test_a_recogniser_that_will_not_load_is_no_damaged_model(
    english_model, attempt, tmp_path, monkeypatch
):
    code = "import sys; sys.modules['vosk'] = None"
    monkeypatch.setenv("PYTHONPATH", planted(code, tmp_path)["PYTHONPATH"])
    status, said = attempt("--from", english_model)
    assert (status, "recogniser won't load" in said) == (1, True)
