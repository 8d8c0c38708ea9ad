// Changing the page in place, so that focus and a screen reader's place are kept.

const SVG = "http://www.w3.org/2000/svg";
const DRAWINGS = new URL("pieces.svg", import.meta.url).pathname;

export const byId = (id) => document.getElementById(id);

export function make(tag, className = "") {
  const element = document.createElement(tag);
  if (className) element.className = className;
  return element;
}

/** A null value removes the attribute. */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

export function setText(element, { text, lang }) {
  if (element.textContent !== text) element.textContent = text;
  setAttribute(element, "lang", lang);
}

/** Decoration, with one layer for each class name. */
export function makePicture(...layers) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 100 100");
  picture.setAttribute("aria-hidden", "true");
  for (const name of layers) {
    picture.appendChild(document.createElementNS(SVG, "use")).setAttribute("class", name);
  }
  return picture;
}

export function draw(picture, layer, drawing) {
  setAttribute(picture.querySelector(`.${layer}`), "href", drawing ? `${DRAWINGS}#${drawing}` : null);
}

export function pictureOf(drawing) {
  const picture = makePicture("main");
  draw(picture, "main", drawing);
  return picture;
}

export function showPictures(parent, drawings) {
  showList(parent, drawings.filter(Boolean), { key: (drawing) => drawing, create: pictureOf, update() {} });
}

export const emblemOf = (seat) => (seat === null || seat === undefined ? "" : `seat-${seat}`);

/** Gives `parent` one child for each item. Items keep their order, so no child is ever moved. */
export function showList(parent, items, { key, create, update }) {
  const keys = new Set(items.map(key));
  for (const child of [...parent.children]) {
    if (!keys.has(child.dataset.key)) child.remove();
  }
  items.forEach((item, index) => {
    let child = [...parent.children].find((other) => other.dataset.key === key(item));
    if (!child) {
      child = create(item);
      child.dataset.key = key(item);
    }
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    update(child, item);
  });
}

export const isShown = (element) => element.isConnected && element.getClientRects().length > 0;
