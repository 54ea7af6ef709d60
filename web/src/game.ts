// The game in play: the site's own, or one from a teacher's file or from a link.
import own from "../generated/game.json";
import type { Problem } from "../generated/judge";

export class Game {
  /** The build has already drawn its problem, so the first view needs no judge. */
  static readonly own = new Game(own);

  constructor(readonly problem: Problem) {}

  /** Its file, unless it is the classic game. */
  get text(): string | undefined {
    return this.problem.file;
  }

  /** The address of these dice on the playable page. It carries any game that the site lacks. */
  linkTo(dice: string): string {
    const query = new URLSearchParams({ dice });
    if (this !== Game.own && this.text !== undefined) {
      const game = this.text.replace(/^[ \t]*(#.*)?\r?\n/gm, "");
      // The length tells a link that a messenger has cut short.
      query.set("length", String(game.length));
      query.set("game", game);
    }
    return `#play?${query}`;
  }
}
