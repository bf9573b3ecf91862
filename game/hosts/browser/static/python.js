// Starts Python with the game's files in it. The page and the engine's worker each have one.

const EIO = 29;

// Some servers answer for a missing file with their front page.
function checked(url, status, bytes) {
  const isPage = /^\s*<(!doctype )?html/i.test(new TextDecoder().decode(bytes.subarray(0, 64)));
  if (status !== 200 || isPage) throw new Error(`${url} is missing (${status})`);
  return bytes;
}

export async function download(url) {
  const response = await fetch(url);
  return checked(url, response.status, new Uint8Array(await response.arrayBuffer()));
}

// For a file that Python opens before it has come. A page can wait only for text, and such a
// request does not go through the service worker.
function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return checked(url, request.status, Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0)));
}

// A file of Python's that is downloaded when it is first opened, unless it is fetched sooner.
class LazyFile {
  companions = []; // It opens only once these have come too.

  constructor(FS, path, url) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, "");
    const { node } = FS.lookupPath(path);
    Object.assign(this, { url, node, usual: node.stream_ops });
    const open = () => {
      try {
        for (const file of [...this.companions, this]) if (!file.here) file.fill(downloadNow(file.url));
      } catch {
        throw new FS.ErrnoError(EIO);
      }
    };
    node.stream_ops = { ...this.usual, open };
  }

  get here() {
    return this.node.stream_ops === this.usual;
  }

  fetch() {
    if (this.here) return;
    this.coming ??= Promise.all([download(this.url), ...this.companions.map((file) => file.fetch())])
      .then(([contents]) => this.fill(contents))
      .finally(() => (this.coming = null));
    return this.coming;
  }

  fill(contents) {
    Object.assign(this.node, { contents, usedBytes: contents.length, stream_ops: this.usual });
  }
}

// Some servers send a .wasm file with a wrong type. One with the right type is passed on as it is,
// so that the browser can use the code that it compiled on an earlier visit.
function compile(response) {
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

// Gives Python and its compiled module. Pyodide cannot be handed a module, and waits for ever if
// its own fails, so the call that it makes is replaced.
function loadRuntime(indexURL, module) {
  return new Promise((resolve, reject) => {
    const instantiate = async (response, imports) => {
      if (module) response.body.cancel();
      module ??= await compile(response);
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    };
    WebAssembly.instantiateStreaming = (source, imports) => {
      const result = source.then((response) => instantiate(response, imports));
      result.catch(reject);
      return result;
    };
    const createPyodideModule = async (settings) => (await import(`${indexURL}pyodide.asm.js`)).default(settings);
    import(`${indexURL}pyodide.js`)
      .then(({ loadPyodide }) => loadPyodide({ indexURL, createPyodideModule }))
      .then((python) => resolve({ python, compiled: module }), reject);
  });
}

async function unpacked(gzipped) {
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

// The files named by `soon` are fetched while it starts. A second Python is given what the first
// has `compiled`, which saves its time and memory.
export async function startPython(site, { soon = [], module }) {
  const address = (name) => new URL(name, site.address).href;
  const early = Promise.all(soon.map((name) => download(address(site.files[name])))).catch(() => []);
  const [{ python, compiled }, game] = await Promise.all([
    loadRuntime(address(`${site.runtime}/`), module),
    download(address(site.game)).then(unpacked),
  ]);
  python.unpackArchive(game, "zip", { extractDir: "/app" });
  const files = Object.fromEntries(
    Object.entries(site.files).map(([name, url]) => [name, new LazyFile(python.FS, `/app/${name}`, address(url))]),
  );
  // A language is had whole or not at all, or losing the connection would stop the game at a date.
  for (const language of Object.values(site.languages)) {
    const [catalogue, ...others] = language.files.map((name) => files[name]);
    if (catalogue) catalogue.companions = others;
  }
  python.pyimport("sys").path.insert(0, "/app");
  python.pyimport("game.hosts.browser.packages").unpack_on_import("/app/packages");
  // One that fails here is tried again when it is opened.
  const fetchAhead = (names) => Promise.allSettled(names.map((name) => files[name].fetch()));
  (await early).forEach((contents, i) => files[soon[i]].fill(contents));
  return { python, compiled, fetchAhead };
}

// A Python value as JavaScript's own, with nothing left to free.
export function taken(value) {
  const copy = value?.toJs({ dict_converter: Object.fromEntries });
  value?.destroy();
  return copy;
}
