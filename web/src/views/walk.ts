// Steps through the visitor's own program, on a fault's play or on one that they choose.
import type { Fault, Walk } from "../../generated/judge";
import { byId, onClick } from "../dom";
import { localize, say } from "../words";
import { showReport } from "./report";

export class WalkView {
  readonly #dice = byId<HTMLInputElement>("walk-dice");
  readonly #pieces = byId<HTMLInputElement>("walk-pieces");
  #walk?: Walk;
  #turn = 0;

  constructor(
    private readonly replay: (dice: string, pieces: string) => Promise<Walk | undefined>,
    private readonly reveal: (line?: number) => void,
    private readonly onPlayed: () => void,
  ) {
    byId("walk-form").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#play();
    });
    onClick("walk-back", () => this.#show(this.#turn - 1), { repeats: true });
    onClick("walk-on", () => this.#show(this.#turn + 1), { repeats: true });
  }

  /** Of the play that is shown, as a whole game. */
  get dice(): string | undefined {
    return this.#walk?.dice;
  }

  /** A button for each fault that a play shows. */
  offer(faults: Fault[], sample: string): void {
    [this.#walk, this.#dice.value, this.#pieces.value] = [undefined, sample, "1"];
    byId("walk-turn").hidden = byId("walk-steps").hidden = true;
    localize(this, (lang) => {
      const buttons = faults.flatMap(({ play, places, number = 0 }) => {
        if (!play) return [];
        const button = document.createElement("button");
        button.textContent = say(play.isOpening ? "walk-opening" : "walk-fault", { number })[lang];
        button.onclick = () => {
          [this.#dice.value, this.#pieces.value] = [play.dice, play.pieces];
          this.reveal(places[0]?.line);
          void this.#play();
        };
        return [button];
      });
      byId("walk-faults").replaceChildren(...buttons);
    });
  }

  async #play(): Promise<void> {
    const walk = await this.replay(this.#dice.value, this.#pieces.value);
    if (!walk) return;
    this.#walk = walk;
    this.onPlayed();
    byId("walk-steps").hidden = false;
    this.#show(walk.difference ?? walk.turns.length - 1);
    byId("walk-back").focus({ preventScroll: true });
    byId("walk-steps").scrollIntoView({ block: "start" });
  }

  #show(turn: number): void {
    const html = this.#walk?.turns[turn];
    if (!html) return;
    this.#turn = turn;
    showReport(byId("walk-turn"), html);
    byId("walk-back").ariaDisabled = String(turn === 0);
    byId("walk-on").ariaDisabled = String(turn + 1 === this.#walk?.turns.length);
  }
}
