// Checks the program in the editor, and searches for a repair.
import type { Localized, Outcome, Turn } from "../../generated/judge";
import { converse, type Transcript } from "../runner/conversation";
import { Executor } from "../runner/executor";
import { byId, bytesOf, draw, onClick, onFile } from "../dom";
import type { Game } from "../game";
import { Judge } from "../judge";
import { megabytes, sizeOf } from "../packs";
import { say, write } from "../words";
import { Desk } from "./desk";
import { showReport } from "./report";
import { Status } from "./status";

/** A finished check, and what it was of. */
interface Checked {
  text: string;
  language: string;
  outcome: Outcome;
  transcript: Transcript;
}

/** On a phone the result lies below the editor. */
function revealResult(): void {
  const { top } = byId("result").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2)
    byId("result").scrollIntoView({ block: top < 0 ? "start" : "nearest" });
}

export class CheckView {
  readonly #status = new Status("check-status");
  readonly #executor = new Executor();
  readonly #desk = new Desk(
    () => this.#refresh(),
    () => void this.#check(),
  );
  #judge: Judge;
  #running?: AbortController;
  #checked?: Checked;
  /** Whether the report has anything in it, if only the first counterexample. */
  #hasReport = false;

  constructor(private game: Game) {
    this.#judge = new Judge(game.text);
    draw(byId("board"), game.problem.board);
    onClick("run", () => (this.#running ? this.#stop() : this.#check()));
    onClick("again", () => this.#check());
    onClick("fix", () => this.#check(this.#checked));
    onClick("apply", () => this.#apply());
    onClick("undo", () => this.#undo());
    onClick("example", () => this.#loadExample());
    onClick("try", () => (this.#loadExample(), this.#check()));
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
    this.#forget();
    try {
      const saved = await bytesOf(file);
      const read = await this.#judge.ask(this.#status.onDownload, (it) =>
        it.readSource(file.name, saved),
      );
      this.#desk.load(read.text, read.language, read.name);
      this.#status.clear();
    } catch (error) {
      this.#status.fail(error, () => this.open(file));
    }
  }

  #loadExample(): void {
    this.#forget();
    const language = this.#desk.runnable ?? "py";
    this.#desk.load(this.game.problem.examples[language], language);
  }

  /** With `earlier`, searches for a repair of what it checked. */
  async #check(earlier?: Checked): Promise<void> {
    const { runnable: language, fileName, editor } = this.#desk;
    const { text } = editor;
    if (this.#running) return;
    if (!earlier) this.#forget();
    if (earlier) byId("run").scrollIntoView({ block: "nearest" });
    else revealResult();
    if (!language) return;
    if (!text.trim()) return this.#status.tell(say("no-code"));

    const { signal } = (this.#running = new AbortController());
    const [executor, { onDownload }] = [this.#executor, this.#status];
    this.#status.work(say("starting"));
    this.#refresh();
    byId("run").focus({ preventScroll: true });
    try {
      const { outcome, transcript } = await this.#judge.ask(onDownload, async (judge) => {
        await executor.equip(language, onDownload, signal);
        signal.throwIfAborted();
        this.#status.work(say("starting"));
        const first = await judge.check(fileName, text, !!earlier);
        const onTurn = (turn: Turn) => this.#follow(turn, !earlier);
        return converse(
          first,
          { resume: (it) => judge.resume(it), executor, onTurn, signal },
          earlier?.transcript,
        );
      });
      // A search's own transcript is long, and nothing would retell it.
      this.#checked = { text, language, outcome, transcript: earlier?.transcript ?? transcript };
      this.#status.clear();
      this.#report(outcome.report);
      if (editor.text === text) editor.mark(outcome.places);
    } catch (error) {
      if (signal.aborted) return;
      this.#status.fail(error, () => this.#check(earlier));
    }
    this.#rest();
    // The visitor may have gone back to the editor meanwhile.
    if (document.activeElement !== byId("run")) return;
    byId(earlier ? "next" : "result").focus({ preventScroll: true });
    // A repair comes last in its report.
    if (earlier) byId("result").scrollIntoView({ block: "end" });
    else revealResult();
  }

  #follow(
    { progress: { phase, done, share }, step, counterexample }: Turn,
    isFirstCheck: boolean,
  ): void {
    const isBuilding = step.kind === "build" && step.program.purpose === "verdict";
    this.#status.work(
      say(isBuilding ? "building" : phase),
      share,
      done ? done.toLocaleString("en") : "",
    );
    if (counterexample && isFirstCheck) this.#report(counterexample);
  }

  #report(html: Localized): void {
    showReport(byId("report"), html);
    this.#hasReport = true;
    this.#refresh();
  }

  #stop(): void {
    this.#judge.close();
    this.#executor.interrupt();
    this.#rest();
    this.#status.tell(say("stopped"));
  }

  #rest(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#refresh();
  }

  #forget(): void {
    if (this.#running) this.#stop();
    [this.#checked, this.#hasReport] = [undefined, false];
    this.#desk.editor.mark([]);
    this.#status.clear();
    this.#refresh();
  }

  #apply(): void {
    this.#desk.editor.replace(this.#checked?.outcome.repaired as string, { markChange: true });
    byId("again").focus();
  }

  #undo(): void {
    const { editor } = this.#desk;
    editor.undo();
    editor.mark(editor.text === this.#checked?.text ? this.#checked.outcome.places : []);
    byId("apply").focus();
  }

  /** What the visitor can do with the report as the editor now stands. */
  #nextStep(): { id: string; buttons: string[] } | undefined {
    if (this.#running || !this.#checked) return undefined;
    const { text, language, outcome } = this.#checked;
    const now = this.#desk.editor.text;
    if (now === outcome.repaired) return { id: "applied", buttons: ["again", "undo"] };
    if (now !== text || language !== this.#desk.language)
      return { id: "edited", buttons: ["again"] };
    if (outcome.repaired !== undefined) return { id: "repaired", buttons: ["apply"] };
    return outcome.mayBeRepaired ? { id: "fixable", buttons: ["fix"] } : undefined;
  }

  #refresh(): void {
    const { runnable, language, fileName } = this.#desk;
    const outcome = this.#checked?.outcome;
    const isElsewhere = !runnable && !this.#running;
    byId("elsewhere").hidden = !isElsewhere;
    byId("findings").hidden = isElsewhere || !this.#hasReport;
    byId("welcome").hidden = isElsewhere || this.#hasReport;
    byId("try").hidden = !!this.#running || this.#desk.editor.text.trim() !== "";
    byId("result").dataset.verdict = outcome?.verdict ?? "";
    byId("result").dataset.mistakes = outcome?.mistakes.join(" ") ?? "";
    byId("result").ariaBusy = String(!!this.#running);
    byId("command").textContent = `yut check ${fileName}`;
    write(byId("cannot-run"), say(language === "java" ? "cannot-run-java" : "cannot-run"));
    write(byId("run"), say(this.#running ? "stop" : "check"));
    byId("run").className = this.#running ? "danger" : "primary";
    const pack = runnable && this.#executor.missingPack(runnable);
    write(byId("cost"), pack && say("cost", { size: megabytes(sizeOf(pack)) }));

    const next = this.#nextStep();
    byId("next").hidden = !next;
    write(byId("next-step"), next && say(`next-${next.id}`));
    for (const id of ["fix", "apply", "again", "undo"])
      byId(id).hidden = !next?.buttons.includes(id);
    write(byId("caveat"), outcome?.caveat);
    byId("replay").hidden = !outcome?.counterexample;
    byId<HTMLAnchorElement>("replay").href = this.game.linkTo(outcome?.counterexample ?? "");
  }
}
