// Real elements over the canvas, for screen readers and tests. The game's words are only ever text.

const [targets, words, notice] = ["targets", "words", "notice"].map((id) =>
  document.getElementById(id),
);
const known = new Map(); // By id: the element, and the description that it has.
let wordsShown, focusShown;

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

function showTargets(described) {
  const ids = new Set(described.map(([id]) => id));
  for (const [id, { element }] of known) {
    if (!ids.has(id)) known.delete(id) && element.remove();
  }
  described.forEach(([id, box, attributes], place) => {
    if (!known.has(id)) {
      const element = Object.assign(document.createElement("div"), { tabIndex: 0 });
      element.dataset.target = id;
      known.set(id, { element });
    }
    const entry = known.get(id);
    update(entry, box, attributes);
    const occupant = targets.children[place] ?? null;
    if (occupant !== entry.element) targets.insertBefore(entry.element, occupant);
  });
}

export const hasGameFocus = (element) => element.dataset.target === focusShown;

export function showElements(screen) {
  showTargets(screen.targets);
  if (wordsShown !== (wordsShown = screen.words.join("\n"))) {
    screen.words.forEach((text, place) => {
      const line = words.children[place] ?? words.appendChild(document.createElement("p"));
      if (line.textContent !== text) line.textContent = text;
    });
    while (words.children.length > screen.words.length) words.lastChild.remove();
  }
  if (notice.textContent !== screen.notice) notice.textContent = screen.notice;
  focusShown = screen.focus;
  known.get(screen.focus)?.element.focus({ preventScroll: true });
}
