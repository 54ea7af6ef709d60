// The editor, and the marks that the judge leaves in it.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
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
import {
  type Diagnostic,
  forEachDiagnostic,
  lintGutter,
  lintKeymap,
  setDiagnostics,
} from "@codemirror/lint";
import { unifiedMergeView } from "@codemirror/merge";
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { Place } from "../../generated/judge";
import { localize, prose, say } from "../words";

const SYNTAX: Record<string, () => Extension> = { c: cpp, cpp, java, js: javascript, py: python };

export interface Listeners {
  onChange: (old: string, isMostlyNew: boolean) => void;
  /** All of the text is new, and came from the clipboard. */
  onPaste: () => void;
  onSubmit: () => void;
}

export class Editor {
  readonly #syntax = new Compartment();
  readonly #changes = new Compartment();
  readonly #reasons = new WeakMap<Diagnostic, Place["reason"]>();
  readonly #view: EditorView;

  constructor(parent: HTMLElement, doc: string, { onChange, onPaste, onSubmit }: Listeners) {
    const wording = new Compartment();
    const submit = { key: "Mod-Enter", run: () => (onSubmit(), true) };
    const extensions = [
      [
        lineNumbers(),
        lintGutter(),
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
        ...lintKeymap,
        indentWithTab,
      ]),
      [
        syntaxHighlighting(classHighlighter),
        this.#changes.of([]),
        this.#syntax.of([]),
        wording.of([]),
      ],
      // The page opens a dropped file, whatever its encoding, in place of the whole text.
      EditorView.domEventHandlers({ drop: (event) => event.dataTransfer?.types.includes("Files") }),
      EditorView.updateListener.of(({ docChanged, changes, transactions, startState }) => {
        if (!docChanged) return;
        let kept = 0;
        changes.iterGaps((_, __, length) => (kept += length));
        if (kept < 3 && transactions.some((change) => change.isUserEvent("input.paste"))) onPaste();
        onChange(
          startState.doc.toString(),
          kept < startState.doc.length / 2 && startState.doc.length > 40,
        );
      }),
    ];
    this.#view = new EditorView({ parent, doc, extensions });
    localize(this, (lang) => {
      const label = EditorView.contentAttributes.of({ "aria-label": say("editor")[lang] });
      this.#view.dispatch({
        effects: wording.reconfigure([label, placeholder(say("placeholder")[lang])]),
      });
      const marks: Diagnostic[] = [];
      forEachDiagnostic(this.#view.state, (mark, from, to) => {
        marks.push(
          Object.assign(mark, { from, to, message: this.#reasons.get(mark)?.[lang] ?? "" }),
        );
      });
      this.#view.dispatch(setDiagnostics(this.#view.state, marks));
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  setSyntax(language: string): void {
    this.#view.dispatch({ effects: this.#syntax.reconfigure(SYNTAX[language]?.() ?? []) });
  }

  /** Replaces the text in one step that can be undone. */
  replace(text: string, { showsChange = false } = {}): void {
    const original = this.text;
    this.mark([]);
    this.#view.dispatch({
      changes: { from: 0, to: original.length, insert: text },
      annotations: isolateHistory.of("full"),
    });
    if (!showsChange) return;
    this.#view.dispatch({
      effects: this.#changes.reconfigure(
        unifiedMergeView({ original, mergeControls: false, gutter: false }),
      ),
    });
    const lines = original.split("\n");
    this.reveal(text.split("\n").findIndex((line, index) => line !== lines[index]) + 1);
  }

  /** A lead stands for its whole lines. The first place is brought into view. */
  mark(places: Place[]): void {
    const { state } = this.#view;
    const lang = document.documentElement.lang as keyof Place["reason"];
    const marks = places.map(({ line, endLine, span: [start, end], isLead, reason }) => {
      const { from } = state.doc.line(line);
      const isWhole = isLead || end <= start;
      const mark: Diagnostic = {
        from: isWhole ? from : from + start,
        to: isWhole ? state.doc.line(endLine).to : from + end,
        severity: isLead ? "warning" : "error",
        message: reason[lang],
        markClass: `line-${line}`,
        renderMessage: () => {
          const words = document.createElement("span");
          words.append(...prose(mark.message));
          return words;
        },
      };
      this.#reasons.set(mark, reason);
      return mark;
    });
    this.#view.dispatch({ effects: this.#changes.reconfigure([]) });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
    this.reveal(places[0]?.line);
  }

  /** Only the editor scrolls, since on a phone the page is showing the report. */
  reveal(line?: number): void {
    const { scrollDOM, state } = this.#view;
    if (!line || line > state.doc.lines) return;
    scrollDOM.scrollTo(
      0,
      this.#view.lineBlockAt(state.doc.line(line).from).top - scrollDOM.clientHeight / 3,
    );
  }
}
