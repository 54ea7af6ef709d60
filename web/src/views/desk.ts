// The visitor's program: its text, its language, and the programs that it took the place of.
import type { Runnable } from "../../generated/judge";
import { byId } from "../dom";
import { rarestLine } from "../likeness";
import { earlierPrograms, type Kept, reopen, setAside, store } from "../programs";
import { localize, say } from "../words";
import { Editor } from "./editor";

const RUNNABLE: string[] = ["c", "cpp", "js", "py"] satisfies Runnable[];
const EXCERPT_CHARS = 40;

export interface Listeners {
  onChange: () => void;
  /** Another program has taken the place of the last. */
  onReplace: () => void;
  onSubmit: () => void;
  isExample: (text: string) => boolean;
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
  #listed: Kept[] = [];
  /** The language of the text. One that was chosen since may be meant for the next program. */
  #writtenIn: string;

  constructor(private readonly listeners: Listeners) {
    const { onChange, onSubmit } = listeners;
    const { text, language } = reopen();
    this.editor = new Editor(byId("editor"), text, {
      onChange: (old, isMostlyNew) => {
        byId("set-aside").hidden = true;
        if (isMostlyNew) this.#setAside(old);
        this.confirmLanguage();
        this.#store(old);
        onChange();
      },
      onPaste: () => void (this.ready = this.#guess()),
      onSubmit,
    });
    this.#show(language);
    this.#writtenIn = this.language;
    this.#select.addEventListener("change", () => {
      this.#choose(this.language);
      onChange();
    });
    this.#earlier.addEventListener("change", () => {
      const chosen = this.#listed[this.#earlier.selectedIndex - 1];
      this.#earlier.selectedIndex = 0;
      if (chosen) this.load(chosen.text, chosen.language);
    });
    for (const type of ["storage", "focus"]) addEventListener(type, () => void this.#listEarlier());
    void this.#listEarlier();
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
    const old = this.editor.text;
    this.listeners.onReplace();
    this.#setAside(old);
    this.editor.replace(text);
    this.editor.reveal(1);
    this.#choose(language);
    this.confirmLanguage();
    this.#fileName = fileName;
    byId("set-aside").hidden = old === text || !this.#isWorthKeeping(old);
    this.listeners.onChange();
  }

  /** The text is in the language that is chosen. */
  confirmLanguage(): void {
    this.#writtenIn = this.language;
  }

  /** The choice is shown, and one that the visitor makes meanwhile stands. */
  async #guess(): Promise<void> {
    const choices = this.#choices;
    const found = await this.listeners
      .languageOf(this.editor.text, this.language === "c")
      .catch(() => undefined);
    this.#writtenIn = found ?? this.#writtenIn;
    if (found && choices === this.#choices) this.#choose(found);
    this.listeners.onChange();
  }

  #choose(language: string): void {
    this.#show(language);
    this.#store(this.editor.text);
  }

  #show(language: string): void {
    this.#choices++;
    this.#select.value = language;
    this.#select.value ||= "other";
    this.#fileName = undefined;
    this.editor.setSyntax(this.language);
  }

  #store(old: string): void {
    store({ text: this.editor.text, language: this.language }, old);
  }

  #isWorthKeeping(text: string): boolean {
    return text.trim() !== "" && !this.listeners.isExample(text);
  }

  #setAside(text: string): void {
    if (this.#isWorthKeeping(text)) setAside({ text, language: this.#writtenIn });
    void this.#listEarlier();
  }

  async #listEarlier(): Promise<void> {
    const programs = (await earlierPrograms()).filter(
      ({ text }) => text !== this.editor.text && this.#isWorthKeeping(text),
    );
    const texts = programs.map(({ text }) => text);
    this.#listed = programs;
    this.#earlier.hidden = programs.length === 0;
    localize(this.#earlier, (lang) => {
      const option = ({ text, language, time }: Kept) => {
        const when = new Date(time).toLocaleString(lang, {
          dateStyle: "short",
          timeStyle: "short",
        });
        const lines = text.trimEnd().split("\n").length;
        const excerpt = rarestLine(text, texts).slice(0, EXCERPT_CHARS);
        return new Option(say("earlier-one", { when, language, lines, excerpt })[lang]);
      };
      this.#earlier.replaceChildren(new Option(say("earlier")[lang]), ...programs.map(option));
    });
  }
}
