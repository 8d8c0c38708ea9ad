// Puts a view on the page, and sees that the focus is never lost.

import { showBoard } from "./board.js";
import { byId, draw, isShown, make, makePicture, setAttribute, setText, showList } from "./dom.js";

const RESTING_PLACES = ["join-heading", "seats-heading", "table-heading"];

export function showWords({ language, words, languages }) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-word]")) {
    setText(element, words[element.dataset.word]);
  }
  showList(byId("language"), languages, {
    key: (name) => name.lang,
    create: (name) => new Option("", name.lang),
    update: setText,
  });
  byId("language").value = language;
}

export function showJoining() {
  keepingFocus(() => {
    document.body.dataset.screen = "join";
  });
}

export function showTable(update) {
  const { view } = update;
  const isANewQuestion = byId("question").textContent !== view.question.text;
  keepingFocus(() => {
    document.body.dataset.screen = view.role;
    document.title = view.title.text;
    setText(byId("title"), view.title);
    setText(byId("you"), view.you);
    setText(byId("question"), view.question);
    byId("question").classList.toggle("mine", view.is_asked);
    byId("seats").hidden = view.role !== "choosing" || view.seats.length === 0;
    byId("stand").hidden = view.role === "choosing";
    byId("detail").value = view.detail;
    showBoard(update);
    showButtons(byId("choices"), view.choices, "strong");
    showButtons(byId("requests"), view.requests);
    showButtons(byId("seat-offers"), view.seats.map(asControl), "strong");
  });
  if (view.is_asked && view.role === "seated" && isANewQuestion) bringTheMovesIntoSight();
}

/** A child would not know to scroll on a small phone. Whoever is using a keyboard is left be. */
function bringTheMovesIntoSight() {
  if (document.activeElement.matches(":focus-visible")) return;
  const hasChoices = byId("choices").hasChildNodes();
  byId(hasChoices ? "choices" : "places").scrollIntoView({ block: "nearest" });
}

function asControl({ seat, label, is_free }) {
  return { id: `sit-${seat}`, label, icon: `seat-${seat}`, isOff: !is_free };
}

function showButtons(parent, controls, className = "") {
  showList(parent, controls, {
    key: (control) => control.id,
    create(control) {
      const button = make("button", className);
      button.dataset.control = control.id;
      button.append(makePicture("main"), make("span"));
      return button;
    },
    update(button, control) {
      draw(button.firstChild, "main", control.icon);
      button.classList.toggle("with-icon", Boolean(control.icon));
      setText(button.lastChild, control.label);
      setAttribute(button, "aria-disabled", control.isOff ? "true" : null);
    },
  });
}

/** If the focused control goes, the focus rests on the heading from which Tab leads to the next. */
function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (focused === document.body || isShown(focused)) {
    if (focused !== document.activeElement) focused.focus({ preventScroll: true });
    return;
  }
  RESTING_PLACES.map(byId).find(isShown)?.focus({ preventScroll: true });
}
