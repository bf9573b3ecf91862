// Starts Python with the game's files in it. The page and the engine's worker each have one.

const EIO = 29;

export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

// For a file that Python opens before it has come. A page can wait only for text, and such a
// request passes the service worker by.
function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`${url}: ${request.status}`);
  return Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
}

// Makes a file that is downloaded when it is first opened. Returns a way to fetch it sooner.
function lazyFile(FS, path, url) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, "");
  const { node } = FS.lookupPath(path);
  const usual = node.stream_ops;
  const fill = (contents) =>
    Object.assign(node, { contents, usedBytes: contents.length, stream_ops: usual });
  const open = () => {
    try {
      fill(downloadNow(url));
    } catch {
      throw new FS.ErrnoError(EIO);
    }
  };
  node.stream_ops = { ...usual, open };
  return async (fetched) => node.stream_ops === usual || fill(fetched ?? (await download(url)));
}

async function unpacked(gzipped) {
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

// The files named by `soon` are fetched while it starts.
export async function startPython(site, soon = []) {
  const address = (name) => new URL(name, site.address).href;
  const early = new Map(soon.map((name) => [name, download(address(site.files[name])).catch(() => null)]));
  const [python, game] = await Promise.all([
    import(address(`${site.runtime}/pyodide.mjs`)).then(({ loadPyodide }) => loadPyodide()),
    download(address(site.game)).then(unpacked),
  ]);
  python.unpackArchive(game, "zip", { extractDir: "/app" });
  const fetchers = new Map(
    Object.entries(site.files).map(([name, url]) => [
      name,
      lazyFile(python.FS, `/app/${name}`, address(url)),
    ]),
  );
  python.pyimport("sys").path.insert(0, "/app");
  python.pyimport("game.hosts.browser.packages").unpack_on_import("/app/packages");
  // One that fails here is tried again when it is opened.
  const fetchAhead = (names) =>
    Promise.allSettled(names.map(async (name) => fetchers.get(name)(await early.get(name))));
  await fetchAhead(soon);
  early.clear();
  return { python, fetchAhead };
}

// A Python value as JavaScript's own, with nothing left to free.
export function taken(value) {
  const copy = value?.toJs({ dict_converter: Object.fromEntries });
  value?.destroy();
  return copy;
}
