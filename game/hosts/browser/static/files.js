// Files that the player gives to the game, or takes from it.

const FOLDER = "/tmp/opened";
const LARGEST = 300e6; // Past every limit of the game's own, which then refuses it by name.

export function offerDownload(FS, path) {
  const href = URL.createObjectURL(new Blob([FS.readFile(path)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class Intake {
  #count = 0;
  #chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });

  constructor(FS, open) {
    const take = async (files) => {
      for (const file of files) {
        const folder = `${FOLDER}/${this.#count++}`;
        const path = `${folder}/${file.name}`;
        FS.mkdirTree(folder);
        // One that cannot be read is left missing, and the game says so.
        const bytes = await file.slice(0, LARGEST).arrayBuffer().catch(() => null);
        if (bytes) FS.writeFile(path, new Uint8Array(bytes), { canOwn: true });
        open(path);
      }
    };
    this.#chooser.onchange = () => take([...this.#chooser.files]);
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      take([...event.dataTransfer.files]);
    });
  }

  choose() {
    this.#chooser.value = "";
    this.#chooser.click();
  }
}
