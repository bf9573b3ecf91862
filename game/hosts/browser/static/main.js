// Starts the game, and joins it to the browser. `page` here is the `Page` of ../page.py.

import { closeCopy, copy } from "./clipboard.js";
import { showElements } from "./elements.js";
import { showEntry } from "./entry.js";
import { Intake, offerDownload } from "./files.js";
import { History } from "./history.js";
import { listen, readPads } from "./input.js";
import { Fonts, keptLanguageFiles, likelyLanguage, rememberLanguage, showLanguage } from "./languages.js";
import { Painter } from "./painter.js";
import { measure } from "./pictures.js";
import { startPython, taken } from "./python.js";
import { Sound } from "./sound.js";
import { Storage } from "./storage.js";

const STORAGE_PATIENCE_MS = 4000;

const [area, canvas, cover] = ["main", "canvas", "#cover"].map((name) => document.querySelector(name));

// One pixel of the canvas for each of the screen's.
function screen() {
  const { width, height } = area.getBoundingClientRect();
  const side = (length) => Math.max(1, Math.round(length * devicePixelRatio));
  return [side(width), side(height), devicePixelRatio];
}

function watchScreen(changed) {
  const watchDensity = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => (changed(), watchDensity()),
      { once: true },
    );
  watchDensity();
  new ResizeObserver(changed).observe(area);
  document.addEventListener("fullscreenchange", changed);
}

let wakeLock = null;

function keepAwake(wanted) {
  if (wanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

export async function start(site, giveUp) {
  const [storage, painter, sound] = [new Storage(), new Painter(canvas), new Sound(site.files)];
  const reading = storage.read().catch(() => null);
  const [fonts, likely] = [new Fonts(site), likelyLanguage(site)];
  showLanguage(site, likely.code);
  const [{ python, compiled, fetchAhead }] = await Promise.all([
    startPython(site, { soon: likely.files }),
    ...likely.fonts.map((file) => fonts.load(file)),
  ]);
  // Python cannot wait for the cache, so what it may open while offline is read in now.
  if (navigator.serviceWorker?.controller) await fetchAhead([...site.forPage, ...(await keptLanguageFiles(site))]);
  const stored = await Promise.race([
    reading,
    new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS, "late")),
  ]);
  const lend = (value, use) => {
    const lent = python.toPy(value);
    try {
      return use(lent);
    } finally {
      lent?.destroy?.();
    }
  };

  let engine, backwards;
  const intake = new Intake(python.FS, (path) => tab.drop(path));
  const page = {
    measure: (words, file, px) => (fonts.load(file), measure(words, file, px)),
    paint: (orders) => painter.paint(orders),
    describe(json) {
      const screen = JSON.parse(json);
      showElements(screen);
      showEntry(screen.entry);
      showLanguage(site, screen.language);
      rememberLanguage(screen.language);
      backwards.follow(screen.depth, screen.linkSpent);
      keepAwake(screen.watched && !document.hidden);
      const tint = document.querySelector("meta[name=theme-color]");
      if (tint.content !== screen.colour) {
        tint.content = document.documentElement.style.background = screen.colour;
      }
    },
    play: (file, gain) => void sound.play(file, gain),
    loop: (file, gain) => void sound.loop(file, gain),
    copy: (text) => void copy(text, site.words).then((done) => done && tab.copied()),
    ask_for_clipboard() {
      (async () => navigator.clipboard.readText())().then(
        (text) => tab.paste(text),
        () => tab.refused("paste"),
      );
    },
    download: (path) => offerDownload(python.FS, path),
    choose_files: () => intake.choose(),
    set_fullscreen(wanted) {
      (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(resize);
    },
    start_engine() {
      engine = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      engine.onmessage = ({ data }) => (data === "loading" ? tab.engine_loading() : lend(data, tab.report));
      engine.onerror = (event) => (event.preventDefault(), console.warn(event.message), tab.report(undefined));
      engine.postMessage([site, compiled]);
    },
    order_engine: (number, call) => engine.postMessage([number, call?.toJs()]),
    stop_engine: () => engine.terminate(),
  };

  const { Tab } = python.pyimport("game.hosts.browser.tab");
  const installed = matchMedia("(display-mode: standalone)").matches;
  const canFillScreen = Boolean(document.fullscreenEnabled) && !installed;
  const entries = stored === "late" ? [] : (stored ?? []);
  const spoken = navigator.languages.join();
  const tab = lend(entries, (lent) => Tab(page, "/data", lent, site.address, canFillScreen, spoken));
  fonts.arrived = () => tab.font_arrived();
  if (matchMedia("(pointer: coarse)").matches) tab.expect_fingers();
  if (stored === "late") {
    reading.then(() => (storage.forget(), attach()));
    tab.refused("storage");
  } else {
    attach();
  }

  function attach() {
    storage.attach({
      batch: () => tab.batch(),
      image: () => taken(tab.image()),
      isAtRest: () => tab.is_at_rest(),
      mayBeCleared: () => tab.offer_backup(),
      takeIn: (theirs) => lend(theirs, tab.take_in),
      refused: () => tab.refused("storage"),
    });
  }

  function turn(now) {
    if (tab.turn(now / 1000)) storage.sync();
  }

  let shape;
  function resize() {
    const next = [...screen(), Boolean(document.fullscreenElement)];
    if (String(next) === String(shape)) return;
    shape = next;
    painter.resize(...shape);
    tab.resize(...shape);
    turn(performance.now()); // Or the emptied canvas would be shown for a frame.
  }

  backwards = new History(() => (closeCopy(), tab.signal("BACK")), (link) => tab.open_link(link));
  resize();
  watchScreen(resize);
  listen(tab, area, canvas);
  function repaint() {
    painter.forget();
    tab.pictures_lost();
  }
  canvas.addEventListener("contextrestored", repaint);
  // Safari may empty a hidden page's canvas without saying so.
  const leave = () => (tab.signal("FOCUS_LOST"), storage.sync());
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : repaint()));
  addEventListener("pagehide", leave);
  addEventListener("error", ({ error, filename }) => {
    if (!error || !filename.startsWith(new URL(".", site.address))) return; // An extension's, say.
    storage.sync();
    giveUp(site.words.failed);
  });
  function pressPad(button) {
    sound.wakeForPad(() => tab.refused("sound"));
    if (!closeCopy()) tab.pad_button(button);
  }
  requestAnimationFrame(function frame(now) {
    readPads(tab, pressPad);
    turn(now);
    requestAnimationFrame(frame);
  });
  cover.hidden = true;
  performance.mark("menu");

  await fetchAhead(site.forPage);
  // It needs HTTPS or localhost. Without it the game plays, but only with a connection.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
  navigator.serviceWorker?.ready.then(({ active }) => active.postMessage({ version: site.version }));
}
