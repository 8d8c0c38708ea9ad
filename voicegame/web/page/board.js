// Draws the table that the game describes. It knows no rule.

import { byId, draw, make, makePicture, setAttribute, setText, showList } from "./dom.js";

const GLIMPSE_MS = 2400;
const HURRIED_GLIMPSE_MS = 1400;
const WOBBLE = [{ rotate: "-25deg", scale: 0.7 }, { rotate: "10deg" }, { rotate: "0deg", scale: 1 }];

let places = [];
let glimpses = []; // the first is being shown
let timer = 0;

export function showBoard(update) {
  places = update.view.places;
  if (update.wipe) glimpses = [];
  const wasIdle = glimpses.length === 0;
  glimpses.push(...update.glimpses);
  if (wasIdle) showGlimpse();
  else drawPlaces();
}

function showGlimpse() {
  clearTimeout(timer);
  drawPlaces();
  if (glimpses.length === 0) return;
  const next = () => {
    glimpses.shift();
    showGlimpse();
  };
  timer = setTimeout(next, glimpses.length > 2 ? HURRIED_GLIMPSE_MS : GLIMPSE_MS);
}

function drawPlaces() {
  const how = { key: (place) => place.id, create: makePlace, update: updatePlace };
  showList(byId("players"), places.filter((place) => place.layout === "seat"), how);
  showList(byId("places"), places.filter((place) => place.layout !== "seat"), how);
}

function makePlace(place) {
  const element = make("div", `place ${place.layout}`);
  if (place.seat !== null) {
    draw(element.appendChild(makePicture("main")), "main", `seat-${place.seat}`);
  }
  element.append(make("h3"), make("div", "pieces"));
  return element;
}

function updatePlace(element, place) {
  setText(element.querySelector("h3"), place.title);
  setAttribute(element, "aria-current", place.is_active ? "true" : null);
  showList(element.querySelector(".pieces"), place.pieces, {
    key: (piece) => `${piece.id} ${piece.state === "picture"} ${piece.copies}`,
    create: makePiece,
    update: updatePiece,
  });
}

function makePiece(piece) {
  const element = make(piece.state === "picture" ? "div" : "button", "piece");
  if (piece.state === "picture") element.setAttribute("role", "img");
  else element.dataset.control = piece.id;
  for (let copy = 0; copy < piece.copies; copy++) {
    element.append(makePicture("under", "main", "over", "badge"));
  }
  element.append(make("span", "caption"), " ", make("span", "note"));
  return element;
}

function updatePiece(element, piece) {
  const isIdle = piece.state === "idle";
  const isPicking = piece.state.endsWith("picked");
  setAttribute(element, "aria-label", piece.label.text);
  setAttribute(element, "lang", piece.label.lang);
  setAttribute(element, "aria-disabled", isIdle ? "true" : null);
  setAttribute(element, "tabindex", isIdle ? "-1" : null);
  setAttribute(element, "aria-pressed", isPicking ? piece.state === "picked" : null);

  // A glimpse changes only the look: the words for it have been said.
  const look = glimpses[0]?.id === piece.id ? glimpses[0] : piece;
  const hasBeenRolled = look.drawing === "die" && look.face && element.dataset.face !== look.face;
  if (hasBeenRolled && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    element.firstChild.animate(WOBBLE, 350);
  }
  element.dataset.drawing = look.drawing;
  element.dataset.face = look.face;
  const badge = look.seat === null ? "" : `seat-${look.seat}`;
  for (const picture of element.querySelectorAll("svg")) {
    draw(picture, "under", look.drawing === "hive" ? look.face : "");
    draw(picture, "main", look.drawing);
    draw(picture, "over", look.drawing === "hive" ? "" : look.face);
    draw(picture, "badge", piece.state === "picked" ? "yes" : badge);
  }
  setText(element.querySelector(".caption"), piece.caption);
  setText(element.querySelector(".note"), piece.note);
  setAttribute(element.querySelector(".note"), "data-glimpse", look === piece ? null : look.note.text);
}
