// The service worker. The build puts VERSION, FILES and ON_DEMAND above this.
//
// Every file but the page is named for its content, so an update downloads only what has changed.
// An open tab goes on with the version that it began with, and the next launch has the new one.

const PREFIX = `longodds ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const PAGE = new URL("index.html", location).href;
const VERSIONS_KEPT = 2;

async function keep(cache, name) {
  const fixed = name.includes("/");
  const response = (fixed && (await caches.match(name))) || (await fetch(name, { cache: fixed ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // Some servers redirect index.html to its folder, and a page cannot be opened from a redirect.
  await cache.put(name, response.redirected ? new Response(response.body, response) : response);
}

const stem = (name) => name.split("/").pop().replace(/-\w{16}\./, ".");

// This version's files for the languages that an earlier one was used in.
async function usedBefore() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  const stems = new Set(kept.flat().map(({ url }) => stem(url)));
  return ON_DEMAND.filter((name) => stems.has(stem(name)));
}

async function keepOnDemand(names) {
  const cache = await caches.open(CACHE);
  await Promise.allSettled(ON_DEMAND.filter((name) => names.includes(name)).map((name) => keep(cache, name)));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all([...FILES, ...(await usedBefore())].map((name) => keep(cache, name)));
  await skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, 1 - VERSIONS_KEPT).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const name = origin + pathname === registration.scope ? PAGE : origin + pathname;
  return (await caches.match(name, { cacheName: CACHE })) ?? (await caches.match(name)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(keepOnDemand(event.data)));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
