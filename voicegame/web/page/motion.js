// The movement within one step. Without it, the step shows the same.

import { pieceById } from "./board.js";
import { pictureOf } from "./dom.js";

const MOTION_MS = 550;
const TRAVEL_MS = 750;
const MOTIONS = {
  pops: { scale: [1, 1.3, 1] },
  turns: { scale: ["0 1", "1 1"] },
  tumbles: { rotate: ["-400deg", "20deg", "0deg"], scale: [0.4, 1.1, 1] },
  shakes: { rotate: ["0deg", "-12deg", "12deg", "-12deg", "12deg", "0deg"] },
};

export function move({ motions, travels }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [id, name] of Object.entries(motions)) {
    pieceById(id)?.firstChild.animate(MOTIONS[name], { duration: MOTION_MS, easing: "ease-out" });
  }
  for (const [drawing, start, end] of travels) fly(drawing, pieceById(start), pieceById(end));
}

function fly(drawing, start, end) {
  if (!start || !end) return;
  const flying = document.body.appendChild(pictureOf(drawing));
  flying.classList.add("flying");
  const flight = flying.animate([start, end].map(boxOf), { duration: TRAVEL_MS, easing: "ease-in-out" });
  flight.onfinish = () => flying.remove();
  // What is on its way is not there yet.
  if (end.dataset.drawing === drawing) end.animate({ opacity: [0.15, 0.15] }, TRAVEL_MS);
}

function boxOf(piece) {
  const { left, top, width } = piece.firstChild.getBoundingClientRect();
  return { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${width}px` };
}
