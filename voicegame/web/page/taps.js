// Tells a tap that means a button from one that skips the steps, or was meant for the button before.

import { areStepsOnShow, skipSteps } from "./steps.js";

const DOUBLE_TAP_MS = 400;
const FRESH_MS = 800; // for so long, a new button waits if it is where the finger just was
const SAME_PLACE_PIXELS = 40;
const SAME_GESTURE_MS = 2500;

let last = { control: null, at: -Infinity, x: 0, y: 0 };
let timer = 0;

export function buttonsHaveChanged() {
  document.body.classList.add("fresh");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("fresh"), FRESH_MS);
}

export function listenForTaps(chosen) {
  addEventListener("click", (event) => {
    const control = event.target.closest("[data-control]:not([aria-disabled])");
    const isAFinger = event.detail > 0; // a key or a switch has chosen its button by name
    const onlySkips = isAFinger && areStepsOnShow() && !event.target.closest("#extras, #more");
    if (isAFinger && !onlySkips && isMeantForTheOneBefore(control, event)) return;
    last = { control, at: event.timeStamp, x: event.pageX, y: event.pageY };
    if (onlySkips || control) skipSteps();
    if (control && !onlySkips) chosen(control.dataset.control);
  });
}

function isMeantForTheOneBefore(control, { timeStamp, pageX, pageY }) {
  const since = timeStamp - last.at;
  const isInTheSamePlace = Math.hypot(pageX - last.x, pageY - last.y) < SAME_PLACE_PIXELS;
  const isFresh = document.body.classList.contains("fresh") && since < SAME_GESTURE_MS;
  return (control === last.control && since < DOUBLE_TAP_MS) || (isInTheSamePlace && isFresh);
}
