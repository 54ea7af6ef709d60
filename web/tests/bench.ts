// Times a wrong Python program in the page, once its runtime is loaded: to the first finding, and to
// the whole report. $EARLIER_SITE may name the folder of an earlier build, to be timed by turns.
import { paste, read, startSite } from "./site";

const ROUNDS = 3;
const TARGET_SECONDS = 3;

const folders = [process.env.EARLIER_SITE ?? [], undefined].flat();
const sites = await Promise.all(folders.map((folder) => startSite(folder)));
const pages = await Promise.all(sites.map(async (site) => (await site.visit()).page));
const times = pages.map(() => [] as number[][]);
for (let round = 0; round <= ROUNDS; round++) {
  for (const [index, page] of pages.entries()) {
    await paste(page, `${read("tests/programs/wrong/lost-turn.py")}# ${round}`, "py");
    const started = performance.now();
    const seconds = () => (performance.now() - started) / 1000;
    await page.click("#run");
    await page.locator("#report :is(li, .mistake)").first().waitFor();
    const first = seconds();
    await page.locator('#result[aria-busy="false"]').waitFor();
    // The first round loads the runtime.
    if (round > 0) times[index]?.push([first, seconds()]);
  }
}
const medians = times.map((rounds) =>
  [0, 1].map(
    (part) => rounds.map((round) => round[part] ?? 0).sort((a, b) => a - b)[ROUNDS >> 1] ?? 0,
  ),
);
for (const [index, [first, whole]] of medians.entries()) {
  console.log(
    `${folders[index] ?? "now"}: a fault is named after ${first?.toFixed(1)} s, and placed after ${whole?.toFixed(1)} s`,
  );
}
process.exitCode = (medians.at(-1)?.[0] ?? Infinity) <= TARGET_SECONDS ? 0 : 1;
await Promise.all(sites.map((site) => site.close()));
