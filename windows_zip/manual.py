"""The manual as HTML pages, which a screen reader can walk by heading, link and table."""

import re
import shutil
from html import escape
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

from windows_zip import ROOT

PAGE = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; }}
body {{ font: 1.125rem/1.6 system-ui, sans-serif; max-width: 50em; margin: auto; padding: 1em; }}
img {{ max-width: 100%; }}
body {{ overflow-wrap: anywhere; }}
pre {{ white-space: pre-wrap; }}
table {{ border-collapse: collapse; }}
th, td {{ border: 1px solid; padding: 0.3em; text-align: left; vertical-align: top; }}
</style>
</head>
<body>
{navigation}<main>
{content}</main>
</body>
</html>
"""
NAVIGATION = '<nav><a href="../manual.html">The manual\'s first page</a></nav>\n'


def write(app: Path, licence_index: str) -> None:
    """The README becomes manual.html, and the other pages go into the folder manual."""
    pages = {path.stem: path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md")}
    (app / "manual").mkdir()
    for picture in (ROOT / "docs").glob("*.png"):
        shutil.copy(picture, app / "manual")
    for name, text in (pages | {"licences": licence_index}).items():
        (app / f"manual/{name}.html").write_text(_page(text, NAVIGATION), "utf-8")
    (app / "manual.html").write_text(_page((ROOT / "README.md").read_text("utf-8"), ""), "utf-8")


def _page(text: str, navigation: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.use(anchors_plugin, max_level=6)
    markdown.add_render_rule("link_open", _link)
    markdown.add_render_rule("image", _image)
    markdown.add_render_rule("th_open", lambda *_: '<th scope="col">')
    title = escape(text.partition("\n")[0].removeprefix("# "))
    return PAGE.format(title=title, navigation=navigation, content=markdown.render(text))


def _link(renderer: Any, tokens: Any, index: int, options: Any, environment: Any) -> str:
    """Points a link between two Markdown files at the HTML page."""
    address = tokens[index].attrs["href"]
    if "://" not in address:
        address = address.replace("../README.md", "../manual.md")
        address = re.sub("^LICENSE$", "docs/licences.md", address)
        address = re.sub("^docs/", "manual/", address)
        tokens[index].attrs["href"] = re.sub(r"\.md(?=#|$)", ".html", address)
    return str(renderer.renderToken(tokens, index, options, environment))


def _image(renderer: Any, tokens: Any, index: int, options: Any, environment: Any) -> str:
    tokens[index].attrs["src"] = re.sub("^docs/", "manual/", tokens[index].attrs["src"])
    return str(renderer.image(tokens, index, options, environment))
