// Play with one switch: the focus steps through the buttons, and the switch takes the one it is on.

import { byId, isShown } from "./dom.js";

const BUTTONS = "[data-control]:not([aria-disabled]), #watch";

let current = null;
let timer = 0;

/** Back to the first button, as at each new question. */
export function restartScanning() {
  current = null;
  step();
}

/** After a die has been picked, the next is likely to be wanted as well. */
export function goOnScanning() {
  wait();
}

export function listenForTheSwitch() {
  // Space and Enter press the focused button by themselves. A tap anywhere stands for them.
  const tapped = (event) => {
    const isATap = event.isTrusted && event.detail > 0;
    if (!(isATap && current) || event.target.closest("#options, form")) return;
    event.preventDefault();
    event.stopPropagation();
    current.focus({ preventScroll: true });
    current.click();
  };
  addEventListener("click", tapped, { capture: true });
}

function step() {
  const buttons = byId("scan").checked ? [...document.querySelectorAll(BUTTONS)].filter(isShown) : [];
  const next = buttons[(buttons.indexOf(current) + 1) % buttons.length] ?? null;
  for (const marked of document.querySelectorAll(".scanned")) marked.classList.remove("scanned");
  current = next;
  const isBeingSetUp = document.activeElement.matches("select, #words, #code");
  if (current && !isBeingSetUp) {
    current.classList.add("scanned");
    current.focus();
  }
  wait();
}

function wait() {
  clearTimeout(timer);
  if (byId("scan").checked) timer = setTimeout(step, 1000 * byId("scan-seconds").value);
}
