// The editor, and the marks that the judge leaves in it.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
  WidgetType,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { Localized, Place } from "../../generated/judge";
import { localize, prose, say } from "../words";

const SYNTAX: Record<string, () => Extension> = { c: cpp, cpp, java, js: javascript, py: python };

/** Why a line is marked, in both languages; the page's style shows one. */
class Reason extends WidgetType {
  constructor(readonly text: Localized) {
    super();
  }

  toDOM(): HTMLElement {
    const box = Object.assign(document.createElement("div"), { className: "reason" });
    for (const lang of ["en", "ko"] as const) {
      box
        .appendChild(Object.assign(document.createElement("p"), { lang }))
        .append(...prose(this.text[lang]));
    }
    return box;
  }
}

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((it) => it.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export interface Listeners {
  onChange: () => void;
  /** All of the text is new, and came from the clipboard. */
  onPaste: () => void;
  onSubmit: () => void;
}

export class Editor {
  readonly #syntax = new Compartment();
  readonly #view: EditorView;

  constructor(parent: HTMLElement, doc: string, { onChange, onPaste, onSubmit }: Listeners) {
    const wording = new Compartment();
    const submit = { key: "Mod-Enter", run: () => (onSubmit(), true) };
    const extensions = [
      [
        lineNumbers(),
        history(),
        bracketMatching(),
        closeBrackets(),
        indentOnInput(),
        indentUnit.of("    "),
      ],
      keymap.of([
        submit,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      [syntaxHighlighting(classHighlighter), marks, this.#syntax.of([]), wording.of([])],
      // The page opens a dropped file, whatever its encoding, in place of the whole text.
      EditorView.domEventHandlers({ drop: (event) => event.dataTransfer?.types.includes("Files") }),
      EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
        if (!docChanged) return;
        let kept = 0;
        changes.iterGaps((_, __, length) => (kept += length));
        if (kept < 3 && transactions.some((it) => it.isUserEvent("input.paste"))) onPaste();
        onChange();
      }),
    ];
    this.#view = new EditorView({ parent, doc, extensions });
    localize(this, (lang) => {
      const label = EditorView.contentAttributes.of({ "aria-label": say("editor")[lang] });
      this.#view.dispatch({
        effects: wording.reconfigure([label, placeholder(say("placeholder")[lang])]),
      });
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  setSyntax(language: string): void {
    this.#view.dispatch({ effects: this.#syntax.reconfigure(SYNTAX[language]?.() ?? []) });
  }

  /** Replaces the text in one step that can be undone. */
  replace(text: string, { markChange = false } = {}): void {
    const old = this.text;
    let [from, tail] = [0, 0];
    const most = markChange ? Math.min(old.length, text.length) : 0;
    while (from < most && old[from] === text[from]) from++;
    while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      annotations: isolateHistory.of("full"),
    });

    const { doc } = this.#view.state;
    const known = new Set(old.split("\n"));
    const lines = Array.from({ length: markChange ? doc.lines : 0 }, (_, index) =>
      doc.line(index + 1),
    );
    const changed = lines.filter(
      (line) => line.to >= from && line.from <= text.length - tail && !known.has(line.text),
    );
    const mended = Decoration.line({ class: "mended" });
    this.#show(Decoration.set(changed.map((line) => mended.range(line.from))), from);
  }

  undo(): void {
    undo(this.#view);
  }

  /** The first place is the likeliest, and is brought into view. */
  mark(places: Place[]): void {
    const { doc } = this.#view.state;
    const ranges = places.flatMap(({ line, reason }, rank) => {
      const { from, to } = doc.line(line);
      const attributes = { "data-line": String(line), "data-rank": String(rank) };
      return [
        Decoration.line({ class: "faulty", attributes }).range(from),
        Decoration.widget({ widget: new Reason(reason), block: true, side: 1 }).range(to),
      ];
    });
    this.#show(Decoration.set(ranges, true), ranges[0]?.from);
  }

  #show(decorations: DecorationSet, position?: number): void {
    const { scrollDOM } = this.#view;
    this.#view.dispatch({ effects: setMarks.of(decorations) });
    if (position === undefined) return;
    // Only the editor scrolls, since on a phone the page is showing the report.
    scrollDOM.scrollTo(0, this.#view.lineBlockAt(position).top - scrollDOM.clientHeight / 3);
  }
}
