// Holds the Rust judge's values, which cannot leave their worker.
import { expose } from "comlink";

import init, {
  type Check,
  type Interview,
  languageOf,
  readSource,
  type Reply,
  Session,
} from "../../generated/judge";
import type { Files } from "./contract";

let session: Session;
let check: Check | undefined;
let interview: Interview | undefined;

function begin(next: Check) {
  check?.free();
  return (check = next).resume();
}

const judge = {
  async start(files: Files, game: string | undefined) {
    await init({ module_or_path: files["judge_bg.wasm"] as ArrayBuffer });
    session = new Session(game === undefined ? undefined : new TextEncoder().encode(game));
  },
  readGame: (saved: Uint8Array) => new Session(saved).problem(),
  readSource,
  play: (dice: string) => session.play(dice),
  languageOf,
  check: (...given: Parameters<Session["check"]>) => begin(session.check(...given)),
  replay: (...given: Parameters<Session["replay"]>) => begin(session.replay(...given)),
  javaFile: (name: string, text: string) => session.javaFile(name, text),
  judgeJava: (...given: Parameters<Session["judgeJava"]>) => session.judgeJava(...given),
  resume: (reply: Reply) => (check as Check).resume(reply),
  interview() {
    interview?.free();
    interview = session.interview();
    return interview.begin();
  },
  answer: (pasted: string) => (interview as Interview).answer(pasted),
};

export type JudgeWorker = typeof judge;
expose(judge);
