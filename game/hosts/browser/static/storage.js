// Stores the pieces of the data folder in IndexedDB, which several tabs may share.
//
// Each save adds the next number to `revisions`, in the transaction that writes its pieces. If
// another tab has taken that number, nothing is written: this tab takes in the other's work first.
// So no tab holds a lock, and a save is under way before the frame that shows the move.

const NAME = "longodds";
const STORES = ["pieces", "revisions"];
const REVISIONS_KEPT = 1000; // A tab further behind than this was hidden, and reads before it writes.
const RETRY_MS = 5000;

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  return result(request);
}

export class Storage {
  #database = null;
  #revision = 0;
  #stamp; // Tells this revision from one of the same number, made after the storage was cleared.
  #behind = true; // Whether another tab may have saved since this one last read.
  #busy = false;
  #again = false;
  #retryAt = 0;
  #told = false;
  #channel = new BroadcastChannel(NAME);
  #game;

  // The stored pieces, by key. Null if they are the ones that this tab already has.
  async read() {
    this.#database ??= await connect();
    this.#behind = false;
    const transaction = this.#database.transaction(STORES);
    const [pieces, revisions] = STORES.map((name) => transaction.objectStore(name));
    const last = await result(revisions.openCursor(null, "prev"));
    if (last?.value === this.#stamp) return null;
    const [keys, values] = await Promise.all([pieces.getAllKeys(), pieces.getAll()].map(result));
    [this.#revision, this.#stamp] = [last?.key ?? 0, last?.value];
    return Object.fromEntries(keys.map((key, i) => [key, values[i]]));
  }

  // `game` has `unsaved`, `saved`, `takeIn` and `refused`.
  attach(game) {
    this.#game = game;
    this.#behind = true;
    const catchUp = () => {
      this.#behind = true;
      if (!document.hidden) this.sync();
    };
    this.#channel.onmessage = catchUp;
    document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  }

  // Forget what was read too late to be used.
  forget() {
    this.#stamp = undefined;
  }

  async sync() {
    this.#again = this.#busy;
    if (!this.#game || this.#busy || performance.now() < this.#retryAt) return;
    this.#busy = true;
    try {
      const theirs = this.#behind && (await this.read());
      if (theirs) this.#game.takeIn(theirs);
      const pieces = Object.entries(this.#game.unsaved());
      if (pieces.length) await this.#write(pieces);
    } catch (error) {
      this.#behind = true;
      if (error?.name === "ConstraintError") this.#again = true;
      else this.#fail(error);
    }
    this.#busy = false;
    if (this.#again) this.sync();
  }

  async #write(changes) {
    const transaction = this.#database.transaction(STORES, "readwrite");
    const [pieces, revisions] = STORES.map((name) => transaction.objectStore(name));
    const [revision, stamp] = [this.#revision + 1, Math.random()];
    revisions.add(stamp, revision);
    revisions.delete(IDBKeyRange.upperBound(revision - REVISIONS_KEPT));
    for (const [key, piece] of changes) piece ? pieces.put(piece, key) : pieces.delete(key);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    });
    [this.#revision, this.#stamp] = [revision, stamp];
    this.#game.saved();
    this.#channel.postMessage(revision);
  }

  #fail(error) {
    console.warn(error);
    this.#database?.close();
    this.#database = null;
    this.#retryAt = performance.now() + RETRY_MS;
    if (!this.#told) this.#game.refused();
    this.#told = true;
  }
}
