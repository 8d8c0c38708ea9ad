"""What the zip holds, and what it must not."""

import re
from importlib.metadata import distributions
from urllib.parse import unquote, urldefrag


def test_it_is_under_200_megabytes_and_holds_the_cpp_runtime_and_the_reader_extra(packed, app):
    assert packed.stat().st_size < 200 * 10**6
    for library in ("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll", "vcomp140.dll"):
        assert (app / "python" / library).is_file()
    assert list(app.rglob("prism.dll"))


def test_it_holds_no_program_but_its_own_and_python(app):
    files = [path for path in app.rglob("*") if path.is_file()]
    programs = {path.name for path in files if path.suffix == ".exe"}
    assert programs == {"voicegame.exe", "doctor.exe", "python.exe"}
    native = [path for path in files if path.suffix not in (".py", ".pyc")]
    assert not [path for path in native if re.search("^flac-|espeak|piper|-asio", path.name)]


def test_every_package_is_in_the_index_of_licences(app):
    index = (app / "manual/licences.html").read_text("utf-8")
    packages = [one.name for one in distributions(path=[str(app / "python/Lib/site-packages")])]
    assert "vosk" in packages
    for name in (*packages, "python", "openssl", "vc14_runtime", "distlib"):
        assert f"<strong>{name} " in index


def test_each_page_of_the_manual_has_a_language_one_main_heading_and_links_that_work(app):
    pages = [app / "manual.html", *app.glob("manual/*.html")]
    assert len(pages) > 10
    for page in pages:
        html = page.read_text("utf-8")
        assert '<html lang="en">' in html
        assert html.count("<h1") == html.count("<main>") == 1
        assert "<th>" not in html
        assert not re.search('<img(?![^>]* alt="[^"])', html)
        for link in re.findall(r'(?:href|src)="(?!https:)([^"]+)"', html):
            path, anchor = urldefrag(unquote(link))
            target = page.parent / path if path else page
            assert target.is_file(), f"{link} in {page.name}"
            assert not anchor or f'id="{anchor}"' in target.read_text("utf-8"), link
