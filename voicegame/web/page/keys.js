// The terminal's single keys. The game knows what they mean; this only picks which to pass on.

import { byId } from "./dom.js";

const HOLD_MS = 1500;

/** Holding Space calls `held`, so that one switch can turn scanning on and off. */
export function listenForKeys({ pressed, held }) {
  let space = "up"; // or "down", or "held"
  let timer = 0;

  addEventListener("keydown", (event) => {
    if (event.key === " " && !isWriting(event.target)) {
      if (!isOnAControl(event.target)) event.preventDefault();
      if (event.repeat) return;
      space = "down";
      timer = setTimeout(() => {
        space = "held";
        held();
      }, HOLD_MS);
    } else if (event.key === "Escape" && event.target.id === "words") {
      byId("table-heading").focus();
    } else if (event.repeat) {
      if (event.key === "Enter") event.preventDefault();
    } else if (isForTheGame(event)) {
      event.preventDefault();
      if (event.key === "/") byId("words").focus();
      else pressed(event.ctrlKey && event.key === "s" ? "Control+s" : keyCap(event));
    }
  });

  addEventListener("keyup", (event) => {
    if (event.key !== " ") return;
    clearTimeout(timer);
    if (space === "held") event.preventDefault();
    else if (space === "down" && !isOnAControl(event.target) && areKeysOn()) pressed(" ");
    space = "up";
  });
}

const isWriting = (element) => element.matches("input:not([type=checkbox]), select");
const isOnAControl = (element) => element.matches("button, input, select, summary");
const areKeysOn = () => byId("single-keys").checked && document.body.dataset.screen !== "join";

function isForTheGame(event) {
  if (!areKeysOn()) return false;
  if (event.key === "F1" || (event.ctrlKey && event.key === "s")) return true;
  if (isWriting(event.target) || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Enter") return !isOnAControl(event.target);
  return keyCap(event).length === 1 || ["Escape", "Backspace"].includes(event.key);
}

/** A Korean input method hides the letter. */
function keyCap({ key, code }) {
  return key === "Process" && code.startsWith("Key") ? code.slice(-1).toLowerCase() : key;
}
