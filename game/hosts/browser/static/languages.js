// Fetches the files of a language, and each font, only when it is wanted.

import { family } from "./pictures.js";

const LAST_USED = "longodds language"; // The choice itself is among the game's settings.

function lastUsed() {
  try {
    return localStorage.getItem(LAST_USED) ?? "";
  } catch {
    return ""; // The browser keeps nothing for this site.
  }
}

// For use with no connection.
const keep = (site, names) =>
  navigator.serviceWorker?.ready.then(({ active }) => active.postMessage(names.map((name) => site.files[name])));

export class Fonts {
  #site;
  #asked = new Map();
  arrived = () => {};

  constructor(site) {
    this.#site = site;
  }

  // Until it comes, or if it never does, one of the browser's own stands in.
  load(file) {
    if (!this.#asked.has(file)) this.#asked.set(file, this.#fetch(file).catch(console.warn));
    return this.#asked.get(file);
  }

  async #fetch(file) {
    const name = `assets/fonts/${file}`;
    document.fonts.add(await new FontFace(family(file), `url(${this.#site.files[name]})`).load());
    keep(this.#site, [name]);
    this.arrived();
  }
}

// The one that the game will most likely start in, so that its files can come beside Python's.
export function likelyLanguage(site) {
  const tags = [lastUsed(), ...navigator.languages].map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return site.languages[tags.find((tag) => Object.hasOwn(site.languages, tag)) ?? "en"];
}

let shown;

export function showLanguage(site, code) {
  if (code === shown) return;
  shown = code;
  const language = site.languages[code.split("_")[0]];
  document.documentElement.lang = code.replace("_", "-");
  site.words = language.words;
  document.querySelector("#cover p").textContent = language.words.loading;
  document.querySelector("#cover button").textContent = language.words.reload;
  document.querySelector("#cover").dir = language.direction;
  keep(site, language.files);
}

export function rememberLanguage(code) {
  try {
    if (code !== lastUsed()) localStorage.setItem(LAST_USED, code);
  } catch {
    // The next start will only be slower.
  }
}
