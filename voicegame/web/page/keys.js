// The terminal's single keys. The game knows what they mean; this only picks which to pass on.

import { byId } from "./dom.js";

export function listenForKeys(pressed) {
  addEventListener("keydown", (event) => {
    if (event.key === " " && !isWriting(event.target)) {
      if (!isOnAControl(event.target)) event.preventDefault();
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

  // Space counts when it is let go, since holding it is for the switch.
  addEventListener("keyup", (event) => {
    if (event.key === " " && !isOnAControl(event.target) && areKeysOn()) pressed(" ");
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
