// Small helpers for the elements of index.html.
import type { Localized } from "../generated/judge";
import { localize, say, write } from "./words";

export const byId = <T extends HTMLElement = HTMLElement>(id: string) =>
  document.getElementById(id) as T;

/** The second click of a double one would fall on whatever the button has become. */
export function onClick(id: string, action: () => unknown, { repeats = false } = {}): void {
  byId(id).addEventListener("click", ({ detail }) => void ((repeats || detail < 2) && action()));
}

/** Makes a button open a file picker. */
export function onFile(button: string, picker: string, read: (file: File) => unknown): void {
  const input = byId<HTMLInputElement>(picker);
  onClick(button, () => input.click());
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) read(file);
    input.value = "";
  });
}

/** More than the judge takes of any file, so that it is the one to refuse a larger. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, 4 << 20).arrayBuffer());
}

/** `html` is the judge's own, in which all text of a program or a game file is escaped. */
export function draw(target: HTMLElement | ShadowRoot, html: Localized): void {
  localize(target, (lang) => (target.innerHTML = html[lang]));
}

/** Copies `text`, and says so on the button for a moment. */
export async function copy(button: HTMLElement, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page served to a classroom without HTTPS has no clipboard.
    prompt(say("copy-by-hand")[document.documentElement.lang as keyof Localized], text);
    return;
  }
  write(button, say("copied"));
  setTimeout(() => write(button, say(button.dataset.say as string)), 1500);
}
