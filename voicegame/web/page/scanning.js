// Play with one switch: a mark steps through the buttons, and the switch takes the one it is on.
// The switch is Space, Enter, or a tap anywhere. Holding Space turns all this on and off.

import { byId, isShown } from "./dom.js";
import { areStepsOnShow, skipSteps } from "./steps.js";

const ON_THE_STAGE = ["#keypad button", "#seat-offers button", "#choices button", "#table button", "#watch", "#languages button", "#more"];
const BEHIND_MORE = ["#more", "#requests button"];
const HOLD_TO_START_MS = 1500;
const HOLD_TO_STOP_MS = 5000; // a slow release must not take the only way to play away
const FIELD_KEEPS_THE_FOCUS_MS = 8000;

let current = null;
let press = null; // while the switch is down: the button that it was pressed on
let fieldUsedAt = -Infinity;
let timer = 0;
let holdTimer = 0;

const isOn = () => byId("scan").checked;

/** Back to the first button, as at each new question. */
export function restartScanning() {
  document.body.classList.toggle("scanning", isOn());
  current = null;
  step();
}

/** After a die has been picked, the next is likely to be wanted as well. */
export function goOnScanning() {
  wait();
}

export function listenForTheSwitch() {
  const listen = (type, listener) => addEventListener(type, listener, { capture: true });
  listen("keydown", keyWentDown);
  listen("keyup", (event) => isASwitchKey(event) && release(event));
  listen("pointerdown", (event) => {
    press = isOn() && !event.target.closest("#extras, #more, form") ? { button: current } : null;
  });
  listen("pointercancel", () => (press = null));
  listen("click", (event) => event.isTrusted && event.detail > 0 && release(event));
  for (const type of ["focusin", "input"]) listen(type, noteTheUseOfAField);
  byId("scan").addEventListener("change", () => {
    fieldUsedAt = -Infinity;
    restartScanning();
  });
}

const isASwitchKey = (event) => event.key === " " || event.key === "Enter";
const isAField = (element) => element.matches("input, select, summary");
const isAFieldInUse = () => isAField(document.activeElement) && performance.now() - fieldUsedAt < FIELD_KEEPS_THE_FOCUS_MS;

/** Spaces alone may come from the switch, which must get out of a text box again. */
function noteTheUseOfAField({ target, data }) {
  if (isAField(target) && data !== " ") fieldUsedAt = performance.now();
}

function keyWentDown(event) {
  if (!isASwitchKey(event) || isAFieldInUse()) return;
  if (event.key === " " && !event.repeat && (isOn() || event.target.id !== "words")) {
    holdTimer = setTimeout(toggle, isOn() ? HOLD_TO_STOP_MS : HOLD_TO_START_MS);
  }
  if (isOn() && !event.repeat) press = { button: current };
  if (press) keepFromThePage(event);
}

function toggle() {
  press = { button: null }; // so that letting go does nothing
  byId("scan").click();
}

function release(event) {
  clearTimeout(holdTimer);
  if (!press) return;
  const { button } = press;
  press = null;
  keepFromThePage(event);
  if (button?.isConnected && button === current) button.click();
  else skipSteps();
  wait();
}

function keepFromThePage(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function step() {
  const groups = document.body.classList.contains("more") ? BEHIND_MORE : ON_THE_STAGE;
  const all = isOn() && !areStepsOnShow() ? groups.flatMap((group) => [...document.querySelectorAll(group)]) : [];
  const buttons = all.filter((button) => isShown(button) && !button.hasAttribute("aria-disabled"));
  current = buttons[(buttons.indexOf(current) + 1) % buttons.length] ?? null;
  for (const marked of document.querySelectorAll(".scanned")) marked.classList.remove("scanned");
  current?.classList.add("scanned");
  if (current && !isAFieldInUse()) {
    current.focus({ preventScroll: true });
    current.scrollIntoView({ block: "nearest" });
  }
  wait();
}

/** The mark stands still while the switch is down. */
function wait() {
  clearTimeout(timer);
  if (isOn()) timer = setTimeout(() => (press ? wait() : step()), 1000 * byId("scan-seconds").value);
}
