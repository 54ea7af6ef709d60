// Diagnoses a program that cannot run here, from the answers that its owner pastes.
import type { Round } from "../../generated/judge";
import { byId, copy, onClick } from "../dom";
import type { Game } from "../game";
import { Judge } from "../judge";
import { listIn, own } from "../memory";
import { say, write } from "../words";
import { showReport } from "./report";
import { Status } from "./status";

export class AnswersView {
  readonly #status = new Status("answers-status");
  readonly #inputs = byId<HTMLTextAreaElement>("inputs");
  readonly #pasted = byId<HTMLTextAreaElement>("pasted");
  #judge: Judge;
  /** What was pasted at each round so far. */
  #rounds: string[] = [];
  #hasBegun = false;
  #isBusy = false;

  constructor(game: Game) {
    this.#judge = new Judge(game.text);
    onClick("restart", () => this.#ask([]));
    onClick("back", async () => {
      const last = this.#rounds.at(-1) ?? "";
      await this.#ask(this.#rounds.slice(0, -1));
      this.#pasted.value = last;
    });
    onClick("copy-inputs", () => copy(byId("copy-inputs"), this.#inputs.value));
    byId("interview").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#ask([...this.#rounds, this.#pasted.value], this.#rounds.length);
    });
  }

  setGame(game: Game): void {
    this.#judge.close();
    [this.#judge, this.#hasBegun, this.#isBusy] = [new Judge(game.text), false, false];
    for (const id of ["sheet", "request", "diagnosis", "restart", "back"]) byId(id).hidden = true;
  }

  enter(): void {
    // The first entry is the game that they are answers to.
    const [game, ...rounds] = listIn<string>(own.recall("answers"));
    if (!this.#hasBegun) void this.#ask(game === (this.#judge.game ?? "") ? rounds : []);
  }

  /** Gives the judge the rounds after those that it `knows`. Without that, it begins afresh. */
  async #ask(rounds: string[], knows?: number): Promise<void> {
    if (this.#isBusy) return;
    const judge = this.#judge;
    this.#isBusy = true;
    try {
      const round = await judge.ask(this.#status.onDownload, async (remote) => {
        this.#status.work(say(rounds.length === 0 ? "starting" : "diagnosing"));
        let latest = knows === undefined ? await remote.interview() : undefined;
        for (const pasted of rounds.slice(knows)) latest = await remote.answer(pasted);
        return latest as Round;
      });
      [this.#hasBegun, this.#rounds] = [true, rounds];
      own.remember("answers", JSON.stringify([judge.game ?? "", ...rounds]));
      this.#status.clear();
      this.#show(round);
    } catch (error) {
      if (judge !== this.#judge) return;
      this.#status.fail(error, () => this.#ask(rounds));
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
    byId("back").hidden = byId("restart").hidden = byId("diagnosis").hidden = !report;
    byId("diagnosis").dataset.mistakes = mistakes.join(" ");
    if (!report) return;
    showReport(byId("diagnosis"), report);
    (questions.length > 0 ? this.#pasted : byId("diagnosis")).focus();
  }
}
