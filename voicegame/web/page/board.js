// Draws the table that the game describes. It knows no rule.

import { byId, draw, emblemOf, make, makePicture, pictureOf, setAttribute, setText, showList, showPictures } from "./dom.js";

export const pieceById = (id) => document.querySelector(`[data-piece="${CSS.escape(id)}"]`);

/** What a screen reader finds and what can be touched. That is always the latest view. */
export function layOut(view) {
  const how = { key: (place) => place.id, create: makePlace, update: updatePlace };
  const onTheBoard = view.places.filter((place) => place.layout !== "seat");
  showList(byId("players"), view.places.filter((place) => place.layout === "seat"), how);
  showList(byId("places"), onTheBoard, how);
  document.body.classList.toggle("has-board", onTheBoard.length > 0 && view.role !== "choosing");
  for (const seat of byId("players").children) {
    setAttribute(seat, "aria-current", seat.dataset.seat === String(view.active) ? "true" : null);
  }
}

/** What is seen: a view, or one of the steps that led to it. */
export function paint(view, step = null) {
  const looks = new Map(view.places.flatMap((place) => place.pieces).map((piece) => [piece.id, piece.look]));
  for (const element of document.querySelectorAll("[data-piece]")) {
    const id = element.dataset.piece;
    paintPiece(element, step?.looks[id] ?? looks.get(id) ?? {});
  }
  const [active, winners] = step ? [step.active, []] : [view.active, view.winners];
  for (const seat of byId("players").children) {
    seat.classList.toggle("active", seat.dataset.seat === String(active));
    seat.classList.toggle("winner", winners.includes(Number(seat.dataset.seat)));
  }
  const hasBeenWon = winners.length > 0;
  byId("banner").classList.toggle("won", hasBeenWon);
  showPictures(byId("banner"), hasBeenWon ? [...winners.map(emblemOf), "trophy"] : [step?.banner]);
  showPictures(byId("who"), [emblemOf(!step && view.is_asked ? view.seat : active)]);
  showPictures(byId("cue"), [step ? "skip" : view.is_asked && "hand"]);
}

function makePlace(place) {
  const element = make("div", `place ${place.layout}`);
  if (place.seat !== null) {
    element.dataset.seat = place.seat;
    element.append(pictureOf(emblemOf(place.seat)));
  }
  element.append(make("h3"), make("div", "pieces"));
  return element;
}

function updatePlace(element, place) {
  setText(element.querySelector("h3"), place.title);
  showList(element.querySelector(".pieces"), place.pieces, {
    key: (piece) => `${piece.id} ${piece.state === "picture"}`,
    create: makePiece,
    update: updatePiece,
  });
}

function makePiece(piece) {
  const element = make(piece.state === "picture" ? "div" : "button", "piece");
  element.dataset.piece = piece.id;
  if (piece.state === "picture") element.setAttribute("role", "img");
  else element.dataset.control = piece.id;
  element.append(makePicture("under", "main", "over", "badge", "mark"), make("span", "caption"), " ", make("span", "note"));
  return element;
}

function updatePiece(element, { label, state }) {
  setAttribute(element, "aria-label", label.text || null);
  setAttribute(element, "aria-hidden", label.text ? null : "true");
  setAttribute(element, "lang", label.lang);
  setAttribute(element, "aria-disabled", state === "idle" ? "true" : null);
  setAttribute(element, "tabindex", state === "idle" ? "-1" : null);
  setAttribute(element, "aria-pressed", state.endsWith("picked") ? state === "picked" : null);
}

function paintPiece(element, { drawing = "", face = "", mark = "", seat, caption = "", note, is_faint = false }) {
  const isUnder = drawing === "hive" && face !== "";
  const picture = element.firstChild;
  Object.assign(element.dataset, { drawing, face, mark });
  element.classList.toggle("faint", is_faint);
  element.classList.toggle("lifted", isUnder);
  draw(picture, "under", isUnder ? face : "");
  draw(picture, "main", drawing);
  draw(picture, "over", isUnder ? "" : face);
  draw(picture, "badge", emblemOf(seat));
  draw(picture, "mark", mark);
  setText(element.querySelector(".caption"), { text: caption, lang: null });
  setText(element.querySelector(".note"), note ?? { text: "", lang: null });
}
