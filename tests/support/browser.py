"""Debian's Chromium, driven through Playwright, as guests at a shared table."""

import json
import re
import shutil
import time
from pathlib import Path

from tests.support.program import Running

# The first three let Chromium take any other host for absent, and so never ask for one.
FLAGS = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--no-proxy-server",
    "--disable-component-update",
    "--disable-gpu",
)
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 720}
ON_LOOPBACK = ("--share", "127.0.0.1:0")
MOVES = "#table button:not([aria-disabled]), #choices button"
DOUBLE_TAP_SECONDS = 0.42
# Keeps each addition to the live region, as a screen reader would be told of it.
LISTEN_TO_THE_LIVE_REGION = """
window.announced = [];
new MutationObserver((changes) => {
  for (const change of changes.filter((one) => one.target.id === "told")) {
    const lines = [...change.addedNodes].flatMap((telling) => [...telling.childNodes]);
    for (const line of lines) {
      announced.push([line.lang ?? line.parentNode.lang, line.textContent.trim()]);
    }
  }
}).observe(document, { childList: true, subtree: true });
"""
WITHOUT_STEPS = "if (location.host) localStorage.steps = 'false'"
# Keeps what is drawn, each time that it changes.
WATCH_THE_BOARD = """
window.pictures = [];
new MutationObserver(() => {
  const pieces = [...document.querySelectorAll("[data-piece]")].map((piece) => {
    const layers = [...piece.querySelectorAll("use[href]")];
    return [piece.dataset.piece, layers.map((layer) => layer.href.baseVal.split("#")[1])];
  });
  const named = (id) => [...document.querySelectorAll(`#${id} > *`)].map((one) => one.dataset.key);
  const picture = { ...Object.fromEntries(pieces), banner: named("banner"), who: named("who") };
  picture.flying = document.querySelectorAll(".flying").length;
  if (JSON.stringify(picture) !== JSON.stringify(pictures.at(-1))) pictures.push(picture);
}).observe(document, { attributes: true, childList: true, subtree: true });
"""


def launch_chromium(playwright, *flags, **options):
    path = shutil.which("chromium")
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags], **options)


def invitation_in(text):
    """The address and the code."""
    return re.findall(r"(http://127\.0\.0\.1:\d+)\D+(\d{6})", text)[-1]


class SharedGame(Running):
    def __init__(self, *arguments, share=ON_LOOPBACK, **options):
        super().__init__(*arguments, *share, **options)
        self.expect("http://")
        self.address, self.code = invitation_in(self.text)


class Phone:
    """A browser of its own, with all that the game has sent it."""

    def __init__(
        self, browser, game, *, viewport=PHONE, locale="en-GB", steps=False, script="", **options
    ):
        """Without `steps`, the page has the setting that shows each move's outcome at once."""
        self.game, self.frames, self.errors, self.requests = game, [], [], []
        self.context = browser.new_context(viewport=viewport, locale=locale, **options)
        self.context.add_init_script(LISTEN_TO_THE_LIVE_REGION)
        self.context.add_init_script(WATCH_THE_BOARD if steps else WITHOUT_STEPS)
        self.context.add_init_script(script)
        self.context.set_default_timeout(20_000)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_a_breach_of_policy)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        self.page.goto(game.address)
        self._tapped_at = 0

    def join(self, seat=None):
        """`seat` is a number, or "watch"."""
        self.page.fill("#code", self.game.code)
        self.page.press("#code", "Enter")
        self.page.wait_for_selector("body[data-screen=choosing]")
        if seat is not None:
            self.page.click("#watch" if seat == "watch" else f"[data-control=sit-{seat}]")
            self.page.wait_for_selector("body:not([data-screen=choosing])")
        return self

    @property
    def updates(self):
        return [frame for frame in self.frames if frame["type"] == "update"]

    @property
    def announced(self):
        return [text for _, text in self.page.evaluate("announced")]

    @property
    def pictures(self):
        return self.page.evaluate("pictures")

    @property
    def is_asked(self):
        return self.page.locator("#question.mine").count() == 1

    @property
    def focused(self):
        return self.page.evaluate(
            "document.activeElement.dataset.control ?? document.activeElement.id"
        )

    def expect(self, words):
        self.wait_until(lambda: any(words in text for text in self.announced), words)

    def wait_until(self, condition, what="", seconds=30):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting for {what!r}: {self.announced}"
            self.page.wait_for_timeout(10)

    def tap(self, button):
        """By its name or as a locator, and never so soon that it is a double tap."""
        if isinstance(button, str):
            button = self.page.get_by_role("button", name=button, exact=True)
        self.page.wait_for_selector("body:not(.fresh, .showing-steps)")
        self.answered(button.click)

    def answered(self, act):
        self.page.wait_for_timeout(1000 * max(0, self._tapped_at - time.monotonic()))
        before = len(self.frames)
        act()
        self._tapped_at = time.monotonic() + DOUBLE_TAP_SECONDS
        self.wait_until(lambda: len(self.frames) > before, "an answer")
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def type(self, words):
        self.page.fill("#words", words)
        self.answered(lambda: self.page.press("#words", "Enter"))

    def violations(self):
        """Of every rule that axe-core has, WCAG 2.2 AA among them."""
        self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({rules: {'target-size': {enabled: true}}})")
        return [
            (rule["id"], node["html"][:120], node["failureSummary"])
            for rule in found["violations"]
            for node in rule["nodes"]
        ]

    def _keep(self, payload):
        if (frame := json.loads(payload))["type"] != "pong":
            self.frames.append(frame)

    def _note_a_breach_of_policy(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)
