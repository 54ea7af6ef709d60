// Diagnoses a program that cannot run here, from the answers that its owner pastes.
import type { Round } from "../../generated/judge";
import { byId, copy, onClick } from "../dom";
import type { Game } from "../game";
import { Judge } from "../judge";
import { say, write } from "../words";
import { showReport } from "./report";
import { Status } from "./status";

export class AnswersView {
  readonly #status = new Status("answers-status");
  readonly #inputs = byId<HTMLTextAreaElement>("inputs");
  readonly #pasted = byId<HTMLTextAreaElement>("pasted");
  #judge: Judge;
  #hasBegun = false;
  #isBusy = false;

  constructor(game: Game) {
    this.#judge = new Judge(game.text);
    onClick("restart", () => this.#ask());
    onClick("copy-inputs", () => copy(byId("copy-inputs"), this.#inputs.value));
    byId("interview").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#ask(this.#pasted.value);
    });
  }

  setGame(game: Game): void {
    this.#judge.close();
    [this.#judge, this.#hasBegun, this.#isBusy] = [new Judge(game.text), false, false];
    for (const id of ["sheet", "request", "diagnosis", "restart"]) byId(id).hidden = true;
  }

  enter(): void {
    if (!this.#hasBegun) void this.#ask();
  }

  /** Without answers, begins afresh. */
  async #ask(pasted?: string): Promise<void> {
    if (this.#isBusy) return;
    const judge = this.#judge;
    this.#isBusy = true;
    try {
      const round = await judge.ask(this.#status.onDownload, (it) => {
        this.#status.work(say(pasted === undefined ? "starting" : "diagnosing"));
        return pasted === undefined ? it.interview() : it.answer(pasted);
      });
      this.#hasBegun = true;
      this.#status.clear();
      this.#show(round);
    } catch (error) {
      if (judge !== this.#judge) return;
      this.#status.fail(error, () => this.#ask());
    }
    this.#isBusy = false;
  }

  #show({ request, questions, report, mistakes }: Round): void {
    write(byId("request"), request);
    this.#inputs.value = questions.map((dice) => `${dice}\n`).join("");
    this.#pasted.value = "";
    this.#inputs.rows = this.#pasted.rows = Math.max(questions.length + 1, 4);
    byId<HTMLAnchorElement>("save-inputs").href =
      `data:text/plain,${encodeURIComponent(this.#inputs.value)}`;
    byId("sheet").hidden = byId("how").hidden = questions.length === 0;
    byId("restart").hidden = byId("diagnosis").hidden = !report;
    byId("diagnosis").dataset.mistakes = mistakes.join(" ");
    if (!report) return;
    showReport(byId("diagnosis"), report);
    (questions.length > 0 ? this.#pasted : byId("diagnosis")).focus();
  }
}
