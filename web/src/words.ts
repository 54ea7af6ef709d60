// Keeps every sentence in both languages, so that switching loses nothing on the screen.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

import english from "../../crates/text/src/en/site.ftl?raw";
import korean from "../../crates/text/src/ko/site.ftl?raw";
import type { Localized } from "../generated/judge";
import { recall, remember } from "./memory";

export type Lang = keyof Localized;

function bundle(lang: Lang, source: string): FluentBundle {
  const made = new FluentBundle(lang, { useIsolating: false });
  made.addResource(new FluentResource(source));
  return made;
}

const bundles = { en: bundle("en", english), ko: bundle("ko", korean) };
const drawers = new Map<object, (lang: Lang) => void>();
let current: Lang = (recall("lang") ?? navigator.language).startsWith("ko") ? "ko" : "en";

/** A sentence of site.ftl. */
export function say(id: string, blanks: Record<string, FluentVariable> = {}): Localized {
  const text = (lang: Lang) => {
    const pattern = bundles[lang].getMessage(`site-${id}`)?.value;
    if (!pattern) throw new Error(`site.ftl has no site-${id}`);
    return bundles[lang].formatPattern(pattern, blanks);
  };
  return { en: text("en"), ko: text("ko") };
}

/** Calls `draw` now and at each change of language, until `owner` is given another. */
export function localize(owner: object, draw: (lang: Lang) => void): void {
  drawers.set(owner, draw);
  draw(current);
}

export function switchLanguage(): void {
  current = current === "en" ? "ko" : "en";
  remember("lang", current);
  for (const draw of drawers.values()) draw(current);
}

/** Text stays text, but for what stands between backticks, which is code. */
export function prose(text: string): (Node | string)[] {
  const code = (textContent: string) =>
    Object.assign(document.createElement("code"), { textContent });
  return text.split("`").map((part, index) => (index % 2 ? code(part) : part));
}

/** Makes `element` say `text`. Without any, it is hidden. */
export function write(element: HTMLElement, text?: Localized): void {
  element.hidden = !text;
  localize(element, (lang) => element.replaceChildren(...prose(text?.[lang] ?? "")));
}

/** A failure that already has its words. */
export class Obstacle extends Error {
  /** `isPassing` if trying again may help. */
  constructor(
    readonly words: Localized,
    readonly isPassing = false,
  ) {
    super(words.en);
  }
}

export function describe(error: unknown): Localized {
  if (error instanceof Obstacle) return error.words;
  const isFromJudge = typeof error === "object" && error !== null && "ko" in error;
  return isFromJudge ? (error as Localized) : say("failed", { cause: String(error) });
}

/** Fills in the sentences that index.html names. */
export function fillPage(): void {
  localize(document, (lang) => {
    document.documentElement.lang = lang;
    for (const element of document.querySelectorAll<HTMLElement>("[data-say], [data-label]")) {
      const { say: id, label } = element.dataset;
      if (id) element.replaceChildren(...prose(say(id)[lang]));
      if (label) element.ariaLabel = say(label)[lang];
    }
  });
}
