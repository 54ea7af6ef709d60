// Holds the Rust judge's values, which cannot leave their worker.
import { expose } from "comlink";

import init, {
  type Check,
  type Interview,
  readSource,
  type Reply,
  Session,
} from "../../generated/judge";
import type { Files } from "./contract";

let session: Session;
let check: Check | undefined;
let interview: Interview | undefined;

const judge = {
  async start(files: Files, game: string | undefined) {
    await init({ module_or_path: files["judge_bg.wasm"] as ArrayBuffer });
    session = new Session(game === undefined ? undefined : new TextEncoder().encode(game));
  },
  readGame: (saved: Uint8Array) => new Session(saved).problem(),
  readSource,
  play: (dice: string) => session.play(dice),
  check(name: string, text: string, fix: boolean) {
    check?.free();
    check = session.check(name, text, fix);
    return check.resume();
  },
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
