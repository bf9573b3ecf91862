// Real elements over the canvas, for screen readers and tests. The game's words are only ever text.

const MOST_NEWS = 5;
const [targets, news] = ["targets", "news"].map((id) => document.getElementById(id));
const known = new Map(); // By id: the element, and the description that it has.
const lines = [];
let focusShown;

function update(entry, box, attributes) {
  const { element } = entry;
  const description = JSON.stringify([box, attributes]);
  if (description === entry.description) return;
  const [left, top, width, height] = box.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  for (const name of Object.keys(entry.attributes ?? {})) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== entry.attributes?.[name]) element.setAttribute(name, value);
  }
  Object.assign(entry, { description, attributes });
}

function target([id, box, attributes]) {
  if (!known.has(id)) {
    const element = Object.assign(document.createElement("div"), { tabIndex: 0 });
    element.dataset.target = id;
    known.set(id, { element });
  }
  update(known.get(id), box, attributes);
  return known.get(id).element;
}

function line(text, place) {
  lines[place] ??= Object.assign(document.createElement("p"), { className: "spoken" });
  if (lines[place].textContent !== text) lines[place].textContent = text;
  return lines[place];
}

// In reading order. The focused element stays put, since moving it would lose the focus.
function arrange(described) {
  let count = 0;
  const wanted = described.map((each) => (Array.isArray(each) ? target(each) : line(each, count++)));
  const kept = new Set(wanted);
  for (const element of [...targets.children]) {
    if (kept.has(element)) continue;
    if (element === document.activeElement) targets.focus({ preventScroll: true });
    known.delete(element.dataset.target);
    element.remove();
  }
  let next = targets.firstChild;
  for (const element of wanted) {
    if (element === next || element === document.activeElement) next = element.nextSibling;
    else targets.insertBefore(element, next);
  }
}

// A new element each time, or the same words twice would be silent.
function announce(words) {
  news.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (news.children.length > MOST_NEWS) news.firstChild.remove();
}

export const hasGameFocus = (element) => element.dataset.target === focusShown;

export function showElements(screen) {
  arrange(screen.elements);
  focusShown = screen.focus;
  known.get(screen.focus)?.element.focus({ preventScroll: true });
  if (screen.announcement) announce(screen.announcement);
}
