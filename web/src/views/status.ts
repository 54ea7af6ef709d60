// What is being waited for, or what went wrong and a way to try again.
import type { Localized } from "../../generated/judge";
import { byId } from "../dom";
import { megabytes, type OnDownload } from "../packs";
import { describe, Obstacle, say, write } from "../words";

export class Status {
  readonly #root: HTMLElement;

  constructor(id: string) {
    this.#root = byId(id);
    this.#root.append(byId<HTMLTemplateElement>("status").content.cloneNode(true));
    this.#part(".close").onclick = () => this.clear();
  }

  /** Without a `share`, there is no telling how long it will take. */
  work(label: Localized, share?: number, detail = ""): void {
    this.#show(".working");
    const line = this.#part(".working p");
    // A screen reader says it again each time that it is written.
    if (line.dataset.said !== label.en) write(line, label);
    line.dataset.said = label.en;
    this.#part(".working span").textContent = detail;
    const bar = this.#part("progress");
    if (share === undefined) bar.removeAttribute("value");
    else bar.setAttribute("value", String(share));
  }

  readonly onDownload: OnDownload = (name, received, size) => {
    this.work(
      say(`loading-${name}`),
      received / size,
      `${megabytes(received)} / ${megabytes(size)} MB`,
    );
  };

  tell(text: Localized): void {
    this.#show(".notice");
    this.#part(".notice").classList.remove("trouble");
    this.#part("button").hidden = this.#part(".close").hidden = true;
    write(this.#part(".notice p"), text);
  }

  fail(error: unknown, retry: () => unknown): void {
    this.tell(describe(error));
    this.#part(".notice").classList.add("trouble");
    this.#part(".close").hidden = false;
    // Bad input would only be refused again.
    const mayPass = error instanceof Obstacle ? error.isPassing : error instanceof Error;
    Object.assign(this.#part("button"), { hidden: !mayPass, onclick: () => void retry() });
  }

  clear(): void {
    this.#show("nothing");
  }

  #show(selector: string): void {
    for (const child of this.#root.children)
      (child as HTMLElement).hidden = !child.matches(selector);
  }

  #part(selector: string): HTMLElement {
    return this.#root.querySelector(selector) as HTMLElement;
  }
}
