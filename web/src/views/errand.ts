// Java's round trip: one file out, and what it printed back.
import { byId, copy, onClick } from "../dom";

export class ErrandView {
  readonly #printed = byId<HTMLTextAreaElement>("printed");
  #file = "";

  constructor(read: (printed: string) => unknown) {
    onClick("errand-copy", () => copy(byId("errand-copy"), this.#file));
    byId("errand").addEventListener("submit", (event) => {
      event.preventDefault();
      read(this.#printed.value);
    });
  }

  /** Without a file, it is put away. */
  show(file?: string): void {
    const link = byId<HTMLAnchorElement>("errand-save");
    URL.revokeObjectURL(link.href);
    [this.#file, this.#printed.value, byId("errand").hidden] = [file ?? "", "", file === undefined];
    link.href = URL.createObjectURL(new Blob([this.#file], { type: "text/plain" }));
  }
}
