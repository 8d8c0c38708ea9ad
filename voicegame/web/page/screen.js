// Puts a view on the page, and sees that the focus is never lost.

import { layOut } from "./board.js";
import { byId, draw, emblemOf, isShown, make, makePicture, setAttribute, setText, showList, showPictures } from "./dom.js";
import { showSteps } from "./steps.js";

const RESTING_PLACES = ["join-heading", "seats-heading", "table-heading", "question"];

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
  byId("languages").ariaLabel = words.language.text;
  showButtons(byId("languages"), languages.map((name) => ({ id: `speak-${name.lang}`, label: name, icon: "" })));
  for (const button of byId("languages").children) {
    setAttribute(button, "aria-pressed", button.dataset.control === `speak-${language}`);
  }
}

export function showJoining() {
  keepingFocus(() => {
    document.body.dataset.screen = "join";
    document.body.classList.remove("has-board");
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
    document.body.classList.toggle("needs-words", view.needs_words);
    setText(byId("about-the-seats"), view.about_the_seats);
    showPictures(byId("own-emblem"), [emblemOf(view.seat)]);
    byId("stand").hidden = view.role === "choosing";
    byId("detail").value = view.detail;
    layOut(view);
    showSteps(update);
    showButtons(byId("choices"), view.choices, "strong");
    showButtons(byId("requests"), view.requests);
    showButtons(byId("seat-offers"), view.seats.map(asControl), "strong");
  });
  if (view.is_asked && view.role === "seated" && isANewQuestion) bringTheMovesIntoSight();
}

/** A child would not know to scroll back up. Whoever is using a keyboard is left be. */
function bringTheMovesIntoSight() {
  if (!document.activeElement.matches(":focus-visible")) scrollTo(0, 0);
}

/** On a small screen, the answer to a request would lie out of sight. */
export function bringTheLatestIntoSight() {
  if (!document.activeElement.matches("button:focus-visible")) byId("told").lastChild?.scrollIntoView({ block: "nearest" });
}

export function showTrouble(words) {
  byId("trouble").hidden = !words;
  if (words) setText(byId("trouble"), words);
  document.body.classList.toggle("offline", Boolean(words));
}

export function showMore(isOpen) {
  document.body.classList.toggle("more", isOpen);
  byId("more").ariaExpanded = isOpen;
}

function asControl({ seat, label, is_free }) {
  return { id: `sit-${seat}`, label, icon: emblemOf(seat), is_off: !is_free };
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
      setAttribute(button, "aria-disabled", control.is_off ? "true" : null);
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
