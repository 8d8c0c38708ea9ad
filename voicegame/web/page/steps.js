// Shows what has happened, one step after another, and then the table as it stands.

import { paint } from "./board.js";
import { byId } from "./dom.js";
import { move } from "./motion.js";

const HURRIED = 0.6; // of a step's time, when the game has gone on meanwhile

let waiting = []; // the first is on show
let latest = null;
let timer = 0;
let whenOver = () => {};

export const areStepsOnShow = () => waiting.length > 0;

export function whenTheStepsAreOver(listener) {
  whenOver = listener;
}

export function showSteps(update) {
  // Steps of an earlier game, or of a move that has been taken back, are no longer true.
  if (gameOf(update) !== gameOf(latest)) waiting = [];
  const wereOnShow = areStepsOnShow();
  const steps = byId("steps").checked && update.view.role !== "choosing" ? update.steps : [];
  latest = update;
  if (steps.length > 0) waiting.forEach((earlier) => (earlier.isHurried = true));
  waiting.push(...steps.map((step) => ({ step, view: update.view })));
  if (wereOnShow) paint(waiting[0].view, waiting[0].step); // for pieces that are new
  else showNext();
}

export function skipSteps() {
  if (!areStepsOnShow()) return;
  waiting = [];
  showNext();
}

const gameOf = (update) => update?.mark.split("-")[0];

function showNext() {
  clearTimeout(timer);
  const wereOnShow = document.body.classList.contains("showing-steps");
  document.body.classList.toggle("showing-steps", areStepsOnShow());
  if (!areStepsOnShow()) {
    paint(latest.view);
    if (wereOnShow) whenOver();
    return;
  }
  const { step, view, isHurried } = waiting[0];
  paint(view, step);
  move(step);
  const next = () => {
    waiting.shift();
    showNext();
  };
  timer = setTimeout(next, 1000 * step.seconds * (isHurried ? HURRIED : 1));
}
