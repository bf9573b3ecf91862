// An unseen text field over the game's own, through which dead keys and input methods type.

const field = document.getElementById("entry");

export function showEntry(box) {
  const opening = box && field.hidden;
  field.hidden = !box;
  if (!box) return;
  const [left, top, width, height] = box.map((length) => `${length}px`);
  Object.assign(field.style, { left, top, width, height });
  // On a phone that would raise a keyboard over the game's own, so there it waits for a tap.
  if (opening && matchMedia("(pointer: fine)").matches) field.focus({ preventScroll: true });
}

export const isEntry = (element) => element === field;

// Whether a key belongs to the field, which then takes the focus in time to receive it.
export function typesIntoEntry({ key, isComposing, keyCode, ctrlKey, metaKey, altKey }) {
  const command = (ctrlKey || metaKey) && !altKey; // AltGr may come as Ctrl and Alt.
  const types = isComposing || keyCode === 229 || key === "Dead" || ([...key].length === 1 && !command);
  if (field.hidden || !types) return false;
  field.focus({ preventScroll: true });
  return true;
}

export function listenToEntry(tab) {
  const hand = (finished) => {
    tab.typed(field.value, finished);
    if (finished) field.value = "";
  };
  field.addEventListener("input", (event) => hand(!event.isComposing));
  field.addEventListener("compositionend", () => hand(true));
  field.addEventListener("pointerup", () => field.focus({ preventScroll: true }));
  field.addEventListener("pointerdown", (event) => event.stopPropagation());
}
