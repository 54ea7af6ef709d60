// The visitor's program: its text, its language, and the programs that it took the place of.
import type { Runnable } from "../../generated/judge";
import { byId } from "../dom";
import { listIn, recall, remember, shared } from "../memory";
import { localize, say } from "../words";
import { Editor } from "./editor";

const RUNNABLE: string[] = ["c", "cpp", "js", "py"] satisfies Runnable[];
const MAX_EARLIER = 12;

interface Earlier {
  text: string;
  language: string;
  time: number;
}

export interface Listeners {
  onChange: () => void;
  /** Another program has taken the place of the last. */
  onReplace: () => void;
  onSubmit: () => void;
  languageOf: (text: string, prefersC: boolean) => Promise<string | undefined>;
}

export class Desk {
  readonly editor: Editor;
  /** Settles once the language of pasted text is chosen. */
  ready: Promise<unknown> = Promise.resolve();
  readonly #select = byId<HTMLSelectElement>("language");
  readonly #earlier = byId<HTMLSelectElement>("earlier");
  #fileName?: string;
  #choices = 0;

  constructor(private readonly listeners: Listeners) {
    const { onChange, onSubmit } = listeners;
    this.editor = new Editor(byId("editor"), recall("code") ?? "", {
      onChange: (old, isMostlyNew) => {
        // Another tab may have stored its own since.
        const stored = shared.recall("code");
        if (stored !== undefined && stored !== old)
          this.#setAside(stored, shared.recall("language"));
        if (isMostlyNew) this.#setAside(old);
        remember("code", this.editor.text);
        onChange();
      },
      onPaste: () => void (this.ready = this.#guess()),
      onSubmit,
    });
    this.#choose(recall("language") ?? "py");
    this.#select.addEventListener("change", () => {
      this.#choose(this.language);
      onChange();
    });
    this.#earlier.addEventListener("change", () => {
      const chosen = earlierPrograms().find(({ time }) => String(time) === this.#earlier.value);
      if (chosen) this.load(chosen.text, chosen.language);
      this.#listEarlier();
    });
    addEventListener("storage", () => this.#listEarlier());
    this.#listEarlier();
  }

  /** A file name's extension, or `other`. */
  get language(): string {
    return this.#select.value;
  }

  get runnable(): Runnable | undefined {
    return RUNNABLE.includes(this.language) ? (this.language as Runnable) : undefined;
  }

  get fileName(): string {
    return this.#fileName ?? (this.language === "other" ? "Main.kt" : `Main.${this.language}`);
  }

  load(text: string, language: string, fileName?: string): void {
    this.listeners.onReplace();
    this.#setAside(this.editor.text);
    this.editor.replace(text);
    this.#choose(language);
    this.#fileName = fileName;
    this.listeners.onChange();
  }

  /** The choice is shown, and one that the visitor makes meanwhile stands. */
  async #guess(): Promise<void> {
    const choices = this.#choices;
    const found = await this.listeners
      .languageOf(this.editor.text, this.language === "c")
      .catch(() => undefined);
    if (found && choices === this.#choices) this.#choose(found);
    this.listeners.onChange();
  }

  #choose(language: string): void {
    this.#choices++;
    this.#select.value = language;
    this.#select.value ||= "other";
    this.#fileName = undefined;
    this.editor.setSyntax(this.language);
    remember("language", this.language);
  }

  #setAside(text: string, language = this.language): void {
    if (!text.trim()) return;
    const others = earlierPrograms().filter((other) => other.text !== text);
    const time = Math.max(Date.now(), (others[0]?.time ?? 0) + 1);
    shared.remember(
      "earlier",
      JSON.stringify([{ text, language, time }, ...others].slice(0, MAX_EARLIER)),
    );
    this.#listEarlier();
  }

  #listEarlier(): void {
    const programs = earlierPrograms();
    this.#earlier.hidden = programs.length === 0;
    localize(this.#earlier, (lang) => {
      const option = ({ text, language, time }: Earlier) => {
        const when = new Date(time).toLocaleString(lang, {
          dateStyle: "short",
          timeStyle: "short",
        });
        return new Option(
          say("earlier-one", { when, language, lines: text.split("\n").length })[lang],
          String(time),
        );
      };
      this.#earlier.replaceChildren(new Option(say("earlier")[lang], ""), ...programs.map(option));
    });
  }
}

const earlierPrograms = () => listIn<Earlier>(shared.recall("earlier"));
