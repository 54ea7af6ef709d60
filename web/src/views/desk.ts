// The visitor's program: its text, its language, and the ways that it arrives.
import type { Runnable } from "../../generated/judge";
import { byId } from "../dom";
import { recall, remember } from "../memory";
import { Editor } from "./editor";

/** Signs of a language in pasted text, surest first. The choice is shown, and can be changed. */
const SIGNS: [languages: string, sign: RegExp][] = [
  ["cpp", /^\s*#\s*include\s*<(bits\/.*|\w+)>|\bstd::|\busing namespace\b/m],
  ["c", /<stdbool\.h>|=\s*[mc]alloc\(/],
  // Much C++ is written with C's headers alone, and the rest of C is also C++.
  ["c cpp", /^\s*#\s*include\s*[<"]/m],
  ["java", /\bstatic\s+(public\s+)?void\s+main\b/],
  ["other", /^\s*(fn|fun|func)\s+main\b/m],
  ["js", /\bconsole\.log\b|\brequire\(|\bprocess\.std/],
  ["py", /^\s*(def\s+\w+\(.*:|print\(|import\s+sys\b)/m],
];
const RUNNABLE: string[] = ["c", "cpp", "js", "py"] satisfies Runnable[];

export class Desk {
  readonly editor: Editor;
  readonly #select = byId<HTMLSelectElement>("language");
  #fileName?: string;

  constructor(
    private readonly onChange: () => void,
    onSubmit: () => void,
  ) {
    this.editor = new Editor(byId("editor"), recall("code") ?? "", {
      onChange: () => {
        remember("code", this.editor.text);
        onChange();
      },
      onPaste: () => {
        const fitting = SIGNS.find(([, sign]) => sign.test(this.editor.text))?.[0].split(" ") ?? [];
        this.editor.mark([]);
        this.#choose(fitting.find((it) => it === this.language) ?? fitting.at(-1) ?? this.language);
      },
      onSubmit,
    });
    this.#choose(recall("language") ?? "py");
    this.#select.addEventListener("change", () => {
      this.#choose(this.language);
      onChange();
    });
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
    this.#choose(language);
    this.#fileName = fileName;
    this.editor.replace(text);
    this.onChange();
  }

  #choose(language: string): void {
    this.#select.value = language;
    this.#select.value ||= "other";
    this.#fileName = undefined;
    this.editor.setSyntax(this.language);
    remember("language", this.language);
  }
}
