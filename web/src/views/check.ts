// Checks the program in the editor, and searches for a repair.
import type { Remote } from "comlink";

import type { Examples, Fault, Localized, Outcome, Turn, Walk } from "../../generated/judge";
import { byId, bytesOf, draw, onClick, onFile } from "../dom";
import type { Game } from "../game";
import { Judge } from "../judge";
import { isDraftOf } from "../likeness";
import { isKept, megabytes, sizeOf } from "../packs";
import { converse } from "../runner/conversation";
import { Executor } from "../runner/executor";
import { say, write } from "../words";
import type { JudgeWorker } from "../workers/judge";
import { Desk } from "./desk";
import { offerRoundTrip, unpack } from "./java";
import { showReport } from "./report";
import { Status } from "./status";
import { WalkView } from "./walk";

/** A finished check, and what it was of. */
interface Checked {
  text: string;
  language: string;
  outcome: Outcome;
}

const placesOf = ({ rejected, faults }: Outcome) => [
  ...rejected,
  ...faults.flatMap(({ places }) => places),
];

/** Such as `lost-turn:12,20-23?`, where a question mark follows a lead. */
function summary({ kind, places }: Fault): string {
  const lines = places.map(({ line, endLine, isLead }) => (isLead ? `${line}-${endLine}?` : line));
  return `${kind}:${lines.join()}`;
}

/** On a phone the result lies below the editor. */
function revealResult(): void {
  const { top } = byId("result").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("result").scrollIntoView({ block: "start" });
}

export class CheckView {
  readonly #status = new Status("check-status");
  readonly #executor = new Executor();
  readonly #desk = new Desk({
    onChange: () => this.#refresh(),
    onReplace: () => ((this.#repair = undefined), this.#forget()),
    onSubmit: () => void this.#check(),
    isExample: (text) => Object.values(this.game.problem.examples).includes(text),
    languageOf: (text, prefersC) =>
      this.#judge.ask(
        () => undefined,
        (judge) => judge.languageOf(text, prefersC),
      ),
  });
  readonly #walk = new WalkView(
    (dice, pieces) => this.#replay(dice, pieces),
    (line) => this.#desk.editor.reveal(line),
    () => this.#refresh(),
  );
  #judge: Judge;
  #running?: AbortController;
  #checked?: Checked;
  /** The text before and after the repair that was last applied. */
  #repair?: { before: string; after: string };
  /** The text whose faults the judge remembers. */
  #lastChecked = "";

  constructor(private game: Game) {
    this.#judge = new Judge(game.text);
    draw(byId("board"), game.problem.board);
    onClick("run", () => (this.#running ? this.#stop() : this.#check()));
    onClick("again", () => this.#check());
    onClick("fix", () => this.#check({ fix: true }));
    onClick("apply", () => this.#apply());
    onClick("undo", () => this.#undo());
    onClick("example", () => this.#loadExample());
    onClick("try", () => (this.#loadExample(), this.#check()));
    offerRoundTrip({
      file: () => this.#javaFile(),
      onPrinted: (printed) => this.#judgeJava(printed),
    });
    onFile("open", "source-file", (file) => this.open(file));
    this.#refresh();
  }

  setGame(game: Game): void {
    this.#forget();
    this.#judge.close();
    [this.game, this.#judge] = [game, new Judge(game.text)];
    draw(byId("board"), game.problem.board);
  }

  async open(file: File): Promise<void> {
    const saved = await bytesOf(file);
    const read = await this.#work(
      (judge) => judge.readSource(file.name, saved),
      () => this.open(file),
    );
    if (read) this.#desk.load(read.text, read.language, read.name);
  }

  #loadExample(): void {
    const { examples } = this.game.problem;
    const language = this.#desk.language in examples ? this.#desk.language : "py";
    this.#desk.load(examples[language as keyof Examples], language);
  }

  /** Does one piece of work at a time, which the visitor can stop. */
  async #work<T>(
    task: (judge: Remote<JudgeWorker>, signal: AbortSignal) => Promise<T>,
    retry: () => unknown,
  ): Promise<T | undefined> {
    if (this.#running) this.#stop();
    const { signal } = (this.#running = new AbortController());
    this.#status.work(say("starting"));
    this.#refresh();
    let result: T | undefined;
    try {
      result = await this.#judge.ask(this.#status.onDownload, async (judge) => {
        await this.#desk.ready;
        return task(judge, signal);
      });
      if (!signal.aborted) this.#status.clear();
    } catch (error) {
      if (!signal.aborted) this.#status.fail(error, retry);
    }
    if (signal.aborted) return undefined;
    this.#rest();
    return result;
  }

  /** Sees a conversation of the judge's through to its last step. */
  async #converse(
    judge: Remote<JudgeWorker>,
    signal: AbortSignal,
    begin: () => Promise<Turn>,
    showsFindings = false,
  ) {
    const [executor, language] = [this.#executor, this.#desk.runnable];
    if (!language) return undefined;
    await executor.equip(language, this.#status.onDownload, signal);
    signal.throwIfAborted();
    const onTurn = ({ progress: { phase, done, share }, step, findings, unproved }: Turn) => {
      const isBuilding =
        step.kind === "build" && step.program.purpose === "verdict" && phase === "running";
      this.#status.work(
        say(isBuilding ? "building" : `phase-${phase}`),
        share,
        done ? done.toLocaleString("en") : "",
      );
      if (findings && showsFindings) this.#report(findings);
      if (unproved) {
        showReport(byId("unproved"), unproved);
        byId("unproved").scrollIntoView({ block: "nearest" });
      }
    };
    return converse(await begin(), {
      resume: (reply) => judge.resume(reply),
      executor,
      onTurn,
      signal,
    });
  }

  async #check({ fix = false } = {}): Promise<void> {
    const [desk, { text }] = [this.#desk, this.#desk.editor];
    if (this.#running) return;
    if (!fix) this.#forget();
    if (!text.trim()) return this.#status.tell(say("no-code"));
    // After Ctrl+Enter the visitor may go on typing.
    const isTyping = byId("editor").contains(document.activeElement);
    if (!isTyping) byId("run").focus({ preventScroll: true });
    if (!fix && !isTyping) revealResult();
    const compares = !fix && isDraftOf(text, this.#lastChecked);
    const last = await this.#work(
      (judge, signal) =>
        this.#converse(judge, signal, () => judge.check(desk.fileName, text, fix, compares), !fix),
      () => this.#check({ fix }),
    );
    if (last?.kind === "checked") this.#conclude(text, last.outcome);
    // The visitor may have gone back to the editor meanwhile.
    if (document.activeElement !== byId("run")) return;
    byId(fix ? "next" : "result").focus({ preventScroll: true });
    // A repair comes last in its report.
    if (fix) byId("report").scrollIntoView({ block: "end" });
    else revealResult();
  }

  async #javaFile(): Promise<string | undefined> {
    const [{ fileName }, { text }] = [this.#desk, this.#desk.editor];
    if (!text.trim()) return void this.#status.tell(say("no-code"));
    return this.#work(
      (judge) => judge.javaFile(fileName, text),
      () => undefined,
    );
  }

  async #judgeJava(printed: string): Promise<void> {
    const [{ fileName }, { text }] = [this.#desk, this.#desk.editor];
    const outcome = await this.#work(
      async (judge) => judge.judgeJava(fileName, text, await unpack(printed)),
      () => this.#judgeJava(printed),
    );
    if (!outcome) return;
    byId<HTMLTextAreaElement>("printed").value = "";
    this.#conclude(text, outcome);
    byId("result").focus({ preventScroll: true });
    revealResult();
  }

  async #replay(dice: string, pieces: string): Promise<Walk | undefined> {
    const [{ fileName }, { text }] = [this.#desk, this.#desk.editor];
    const last = await this.#work(
      (judge, signal) =>
        this.#converse(judge, signal, () => judge.replay(fileName, text, dice, pieces)),
      () => undefined,
    );
    return last?.kind === "replayed" ? last.walk : undefined;
  }

  #conclude(text: string, outcome: Outcome): void {
    [this.#checked, this.#lastChecked] = [{ text, language: this.#desk.language, outcome }, text];
    if (this.#desk.editor.text === text) {
      this.#desk.confirmLanguage();
      this.#desk.editor.mark(placesOf(outcome));
    }
    this.#walk.offer(outcome.faults, outcome.counterexample ?? this.game.problem.sample);
    this.#report(outcome.report);
  }

  #report(html: Localized): void {
    showReport(byId("report"), html);
    this.#refresh();
  }

  #stop(): void {
    this.#judge.close();
    this.#desk.ready = Promise.resolve();
    this.#executor.interrupt();
    this.#rest();
    this.#status.tell(say("stopped"));
  }

  #rest(): void {
    this.#running?.abort();
    this.#running = undefined;
    byId("unproved").hidden = true;
    this.#refresh();
  }

  #forget(): void {
    if (this.#running) this.#stop();
    [this.#checked, byId("report").hidden] = [undefined, true];
    this.#desk.editor.mark([]);
    this.#walk.offer([], "");
    this.#status.clear();
    this.#refresh();
  }

  #apply(): void {
    const { text: before, outcome } = this.#checked as Checked;
    this.#repair = { before, after: outcome.repaired as string };
    this.#desk.editor.replace(this.#repair.after, { showsChange: true });
    byId("again").focus();
  }

  #undo(): void {
    const { editor } = this.#desk;
    editor.replace(this.#repair?.before as string);
    editor.mark(editor.text === this.#checked?.text ? placesOf(this.#checked.outcome) : []);
    byId("next").focus();
  }

  /** What the visitor can do with the report as the editor now stands. */
  #nextStep(): { id: string; buttons: string[] } | undefined {
    if (this.#running || !this.#checked) return undefined;
    const { text, language, outcome } = this.#checked;
    const now = this.#desk.editor.text;
    const isStale = now !== text || language !== this.#desk.language;
    if (outcome.repaired !== undefined && !isStale)
      return { id: outcome.isRepairWhole ? "repaired" : "partly", buttons: ["apply"] };
    const others = isStale ? ["again"] : outcome.mayBeRepaired ? ["fix"] : [];
    if (now === this.#repair?.after) return { id: "applied", buttons: [...others, "undo"] };
    return others.length > 0 ? { id: isStale ? "edited" : "fixable", buttons: others } : undefined;
  }

  #refresh(): void {
    const { runnable, language, fileName } = this.#desk;
    const outcome = this.#checked?.outcome;
    const isElsewhere = language === "other" && !this.#running;
    const hasReport = !byId("report").hidden;
    byId("elsewhere").hidden = !isElsewhere;
    byId("findings").hidden = isElsewhere || !hasReport;
    byId("java").hidden = language !== "java" || hasReport;
    byId("java-line").hidden = this.#checked?.language !== "java" || !outcome?.counterexample;
    byId("welcome").hidden = isElsewhere || hasReport || language === "java";
    byId("walk").hidden = !byId("report").classList.toggle("steered", !!outcome?.isSteered);
    byId("try").hidden = !!this.#running || this.#desk.editor.text.trim() !== "";
    byId("result").dataset.verdict = outcome?.verdict ?? "";
    byId("result").dataset.faults = outcome?.faults.map(summary).join(" ") ?? "";
    byId("result").ariaBusy = String(!!this.#running);
    for (const command of document.querySelectorAll(".command"))
      command.textContent = `yut check ${fileName}`;
    write(byId("run"), say(this.#running ? "stop" : "check"));
    byId("run").className = this.#running ? "danger" : "primary";
    const pack = runnable && this.#executor.missingPack(runnable);
    if (!pack) write(byId("cost"));
    else
      void isKept(pack).then((has) =>
        write(byId("cost"), has ? undefined : say("cost", { size: megabytes(sizeOf(pack)) })),
      );

    const next = this.#nextStep();
    byId("next").hidden = !next;
    write(byId("next-step"), next && say(`next-${next.id}`));
    for (const id of ["fix", "apply", "again", "undo"])
      byId(id).hidden = !next?.buttons.includes(id);
    write(byId("caveat"), outcome?.caveat);
    byId("replay").hidden = !outcome?.counterexample && !this.#walk.dice;
    byId<HTMLAnchorElement>("replay").href = this.game.linkTo(
      this.#walk.dice ?? outcome?.counterexample ?? "",
    );
  }
}
