// Keeps one entry of the browser's history for each scene above the menu, so that Back goes back.

export class History {
  #depth = history.state?.depth ?? 0; // Of the entry that the browser is at.
  #wanted = 0;
  #travelling = false;

  constructor(goBack, openLink) {
    // A link is opened once. Left in the address, it would open again at every reload.
    const takeLink = () => {
      const link = location.hash.slice(1);
      history.replaceState({ depth: this.#depth }, "", location.pathname + location.search);
      if (link) openLink(link);
    };
    addEventListener("popstate", ({ state }) => {
      const [from, ours] = [this.#depth, this.#travelling];
      this.#depth = state?.depth ?? from + 1; // An entry with no state is a link just followed.
      this.#travelling = false;
      if (!state) takeLink();
      else if (!ours && this.#depth < from) goBack();
      else this.follow(this.#wanted);
    });
    takeLink();
  }

  follow(depth) {
    this.#wanted = depth;
    if (this.#travelling) return;
    while (this.#depth < depth) history.pushState({ depth: ++this.#depth }, "");
    if (this.#depth > depth) {
      this.#travelling = true;
      history.go(depth - this.#depth);
    }
  }
}
