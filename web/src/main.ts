// Joins the views to the address, to the game in play, and to dropped files.
import "../../crates/report/src/draw/web/base.css";
import "./styles/page.css";
import "./styles/views.css";
import "./styles/editor.css";

import type { Localized } from "../generated/judge";
import { byId, bytesOf, draw, onClick, onFile } from "./dom";
import { Game } from "./game";
import { Judge } from "./judge";
import { own, recall, remember } from "./memory";
import { AnswersView } from "./views/answers";
import { CheckView } from "./views/check";
import { PlayView } from "./views/play";
import { Status } from "./views/status";
import { describe, fillPage, localize, say, switchLanguage, write } from "./words";

let game = Game.own;
const status = new Status("game-status");
const [check, answers, play] = [new CheckView(game), new AnswersView(game), new PlayView(game)];

function address() {
  const [, view = "", query] = /^#([^?]*)\??(.*)/.exec(location.hash) ?? [];
  return {
    view: ["problem", "answers", "play"].includes(view) ? view : "check",
    query: new URLSearchParams(query),
  };
}

function showView(): void {
  const { view } = address();
  for (const section of document.querySelectorAll<HTMLElement>("main > section"))
    section.hidden = section.id !== view;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${view}` ? "page" : null;
  }
}

function enterView(): void {
  const { view, query } = address();
  if (view === "answers") answers.enter();
  if (view === "play") void play.enter(query.get("dice") ?? undefined);
}

function showGame(): void {
  const { title, article } = game.problem;
  localize(byId("title"), (lang) => (byId("title").textContent = document.title = title[lang]));
  draw(byId("statement"), article);
  byId("game-notice").hidden = game === Game.own;
  write(byId("game-name"), say("game-loaded"));
}

function setGame(chosen: Game): void {
  game = chosen;
  for (const view of [check, answers, play]) view.setGame(game);
  showGame();
}

/** Whether `saved` was a game file. */
async function loadGame(
  saved: Uint8Array,
  origin: Localized,
  retry: () => unknown,
): Promise<boolean> {
  const judge = new Judge(undefined);
  try {
    const problem = await judge.ask(
      status.onDownload,
      (remote) => (status.work(say("starting")), remote.readGame(saved)),
    );
    status.clear();
    setGame(new Game(problem));
    return true;
  } catch (error) {
    const [cause, isAboutFile] = [describe(error), !(error instanceof Error)];
    status.fail(
      isAboutFile ? { en: `${origin.en}: ${cause.en}`, ko: `${origin.ko}: ${cause.ko}` } : error,
      retry,
    );
    scrollTo(0, 0);
    return false;
  } finally {
    judge.close();
  }
}

/** Keeps the visitor's choice, and leaves any link that was for another game. */
function keepGame(view: string): void {
  remember("game", game === Game.own ? "" : (game.text ?? ""));
  history.replaceState(null, "", `#${view}`);
  scrollTo(0, 0);
  showView();
  enterView();
}

async function openGame(file: File): Promise<void> {
  if (await loadGame(await bytesOf(file), { en: file.name, ko: file.name }, () => openGame(file)))
    keepGame("problem");
}

/** A link to some dice says which game they are for. Any other address leaves the game as it is. */
async function follow(otherwise = game === Game.own ? undefined : game.text): Promise<void> {
  const { query } = address();
  const wanted = query.has("dice") ? (query.get("game") ?? undefined) : otherwise;
  showView();
  if (query.has("length") && Number(query.get("length")) !== wanted?.length)
    return status.fail(say("link-incomplete"), () => undefined);
  if (!wanted) {
    if (game !== Game.own) setGame(Game.own);
  } else if (wanted !== game.text) {
    if (!(await loadGame(new TextEncoder().encode(wanted), say("link"), () => follow(otherwise))))
      return;
  }
  // The game of a link lasts as long as its tab.
  own.remember("game", wanted ?? "");
  enterView();
}

onClick("lang", switchLanguage, { repeats: true });
onFile("game-open", "game-file", openGame);
onClick("game-reset", () => {
  setGame(Game.own);
  keepGame(address().view);
});
addEventListener("hashchange", () => void follow());
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (file.name.toLowerCase().endsWith(".toml")) return void openGame(file);
  location.hash = "check";
  void check.open(file);
});

fillPage();
showGame();
void follow(recall("game"));
