// Any dice, on the page that `yut explain --html` writes.
import type { Localized } from "../../generated/judge";
import { byId, copy, onClick } from "../dom";
import type { Game } from "../game";
import { Judge } from "../judge";
import { localize, say } from "../words";
import { Status } from "./status";

export class PlayView {
  readonly #status = new Status("play-status");
  readonly #dice = byId<HTMLInputElement>("dice");
  #judge: Judge;

  constructor(private game: Game) {
    this.#judge = new Judge(game.text);
    byId("roll").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.enter(this.#dice.value);
    });
    addEventListener("keydown", (event) => {
      const page = byId("stage").querySelector("iframe")?.contentDocument;
      const isFree = !byId("play").hidden && !(event.target instanceof HTMLInputElement);
      if (isFree && /^Arrow(Left|Right)$/.test(event.key))
        page?.body.dispatchEvent(new KeyboardEvent("keydown", event));
    });
    onClick(
      "random",
      () => {
        const { turns, faces } = this.game.problem;
        return this.enter(
          Array.from({ length: turns }, () => 1 + Math.floor(Math.random() * faces)).join(" "),
        );
      },
      { repeats: true },
    );
    onClick(
      "share",
      async () => (await this.enter(this.#dice.value)) && copy(byId("share"), location.href),
    );
  }

  setGame(game: Game): void {
    this.#judge.close();
    [this.game, this.#judge, this.#dice.value] = [game, new Judge(game.text), ""];
    this.#show();
  }

  /** Whether the dice are those of a game. Without any, shows the last or else the first sample. */
  async enter(typed = this.#dice.value || this.game.problem.sample): Promise<boolean> {
    const judge = this.#judge;
    this.#dice.value = typed;
    try {
      const { dice, page } = await judge.ask(this.#status.onDownload, (remote) =>
        remote.play(typed),
      );
      this.#dice.value = dice;
      this.#status.clear();
      if (!byId("play").hidden) history.replaceState(null, "", this.game.linkTo(dice));
      if (dice !== byId("stage").dataset.dice) this.#show(dice, page);
      return true;
    } catch (error) {
      if (judge === this.#judge) this.#status.fail(error, () => this.enter(typed));
      return false;
    }
  }

  #show(dice = "", page?: Localized): void {
    const stage = byId("stage");
    stage.dataset.dice = dice;
    stage.replaceChildren();
    // A new frame each time, since a frame that navigates adds to the tab's history.
    localize(stage, (lang) => {
      if (!page) return;
      const shown = stage.querySelector("iframe");
      const frame = Object.assign(document.createElement("iframe"), {
        title: say("tab-play")[lang],
        srcdoc: page[lang],
      });
      frame.dataset.progress =
        shown?.contentDocument?.body?.dataset.progress ?? shown?.dataset.progress ?? "";
      frame.onload = () => fit(frame);
      stage.replaceChildren(frame);
    });
  }
}

/** The page is the site's own, and the site's header already bears the game's name. */
function fit(frame: HTMLIFrameElement): void {
  const page = frame.contentDocument as Document;
  const style = Object.assign(document.createElement("style"), {
    textContent: "body { max-width: none; min-height: 0; padding: 4px; } h1 { display: none; }",
  });
  page.head.append(style);
  // On a phone it is as tall as its page, so that there is only one thing to scroll.
  const grow = () => {
    const isPhone = innerWidth < 900;
    const room = document.documentElement.clientHeight - frame.offsetTop;
    page.body.style.setProperty("--screen", isPhone ? `${room}px` : "");
    frame.style.height = isPhone ? `${Math.min(page.body.offsetHeight + 8, 3000)}px` : "";
  };
  new ResizeObserver(grow).observe(page.body);
}
