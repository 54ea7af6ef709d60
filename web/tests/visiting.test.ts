// All that a visitor does besides running a program.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { check, code, output, paste, read, repository, startSite, YUT } from "./site";

const site = await startSite();
after(site.close);

test("the first view is light, and no file is too large for GitHub Pages", async () => {
  const { page, leave } = await site.visit("#problem");
  await page.locator("#statement figure svg").waitFor();
  await page.waitForLoadState("networkidle");
  const fetched = site.served.map(
    (path) => path.replace(new URL(site.url).pathname, "") || "index.html",
  );
  const sizes = fetched.map((path) => gzipSync(readFileSync(join(site.folder, path))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total < 500_000, `${total} bytes`);
  for (const path of readdirSync(site.folder, { recursive: true, encoding: "utf8" })) {
    assert.ok(statSync(join(site.folder, path)).size < 50_000_000, path);
  }
  const licences = readFileSync(join(site.folder, "licences.txt"), "utf8");
  for (const name of ["Pyodide", "LLVM", "@codemirror/view", "tree-sitter"])
    assert.ok(licences.includes(name), name);
  await leave();
});

test("a dash among pasted answers is a crash, and can be corrected after a reload", async () => {
  const { page, leave } = await site.visit("#answers");
  await page.locator("#sheet").waitFor();
  const inputs = (await page.inputValue("#inputs")).trim().split("\n");
  const answers = (await output(YUT, ["solve"], inputs.join("\n"))).replace(/^\d+/, "-");
  await page.fill("#pasted", answers);
  await page.click("#sheet .primary");
  await page
    .locator("#diagnosis")
    .getByText(`On ${inputs[0]} the program gives no answer`)
    .waitFor();
  await page.reload();
  await page.click("#back");
  await page.locator("#sheet").waitFor();
  assert.equal(await page.inputValue("#pasted"), answers);
  await leave();
});

test("pasted answers may lack their first or last line, or be in the wrong form", async () => {
  const { page, leave } = await site.visit("#answers");
  await page.locator("#sheet").waitFor();
  const inputs = (await page.inputValue("#inputs")).trim().split("\n");
  const right = (await output(YUT, ["solve"], inputs.join("\n"))).trim().split("\n");
  const rows = inputs.map((dice, index) => `${dice} ${index === 1 ? "-" : right[index]}`);
  for (const [lines, said] of [
    [["", ...right.slice(1)], `On ${inputs[0]} the program gives no answer`],
    [[...right.slice(0, -1), ""], `On ${inputs.at(-1)} the program gives no answer`],
    [rows, `On ${inputs[1]} the program gives no answer`],
    [right.map((answer) => `answer: ${answer}`), `would reject this output: answer: ${right[0]}`],
    [right.map((answer) => `${answer}.0`), "are right in value"],
    [["", ...right, ""], "answers are right. "],
  ] as const) {
    await page.fill("#pasted", lines.join("\n"));
    await page.click("#sheet .primary");
    await page.locator("#diagnosis").getByText(said).waitFor();
    await page.click("#restart");
    await page.locator("#diagnosis").waitFor({ state: "hidden" });
  }
  await leave();
});

test("another language is sent to the pasted answers, which name a mistake", async () => {
  const { page, leave } = await site.visit();
  await paste(page, read("tests/programs/right/adjacency.rs"));
  await page.click("#elsewhere a");
  await page.fill("#pasted", "1\n2");
  await page.click("#sheet .primary");
  await page.getByText("Lines pasted: 2").waitFor();

  const program = repository("tests/programs/wrong/lost-turn.py");
  while (await page.isVisible("#sheet")) {
    let answers = "";
    for (const dice of (await page.inputValue("#inputs")).trim().split("\n"))
      answers += await output("python3", [program], dice);
    await page.fill("#pasted", answers);
    await page.click("#sheet .primary");
    await page.waitForFunction(
      () => document.querySelector<HTMLTextAreaElement>("#pasted")?.value === "",
    );
  }
  assert.equal(await page.getAttribute("#diagnosis", "data-mistakes"), "lost-turn");
  await leave();
});

test("dice are played from a link, and bad ones are refused as text", async () => {
  const { page, leave } = await site.visit("#play?dice=1,2,3,4,1,2,3,4,1,2");
  const board = page.frameLocator("#stage iframe");
  assert.equal(await board.locator("#best").innerText(), "190");
  await page.fill("#dice", "5 5 5 5 5 5 5 5 5 5");
  await page.press("#dice", "Enter");
  await page.waitForURL(/dice=5\+5/);
  assert.equal(await board.locator("#best").innerText(), "130");
  await page.goto(`${site.url}#play?dice=<i>`);
  await page.getByText("Type 10 dice, each from 1 to 5").waitFor();
  assert.equal(await page.locator("#play-status i").count(), 0);
  await leave();
});

test("a play made by hand goes on in the other language", async () => {
  const { page, leave } = await site.visit("#play?dice=1234123412");
  const board = page.frameLocator("#stage iframe");
  await board.locator("#play").click();
  for (const piece of [0, 1]) await board.locator("#pieces button").nth(piece).click();
  await page.click("#lang");
  await board.locator('html[lang="ko"] .playing #status').getByText("말").first().waitFor();
  assert.equal(await board.locator("#total").innerText(), "6");
  await leave();
});

for (const locale of ["en-GB", "ko-KR"]) {
  test(`${locale}: a link opens on a phone with its sentence and buttons in view`, async () => {
    const viewport = { width: 390, height: 720 };
    const { page, leave } = await site.visit("#play?dice=1234123412", { locale, viewport });
    const board = page.frameLocator("#stage iframe");
    await board.locator("#forward").click();
    for (const part of ["#board", "#forward", "#status"]) {
      const box = await board.locator(part).boundingBox();
      assert.ok(box && box.y >= 0 && box.y + box.height <= viewport.height, part);
    }
    assert.equal(await page.evaluate(() => scrollY), 0);
    await leave();
  });
}

test("a teacher's game is stated, judged, kept, and carried by a link", async () => {
  const { page, leave } = await site.visit();
  const upload = (text: string) =>
    page.setInputFiles("#game-file", {
      name: "a.toml",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  await upload("format = 1\ncolour = 3");
  await page.getByText(/a.toml.*line 2.*colour/).waitFor();
  const name = "<b>Ours</b>";
  await upload(read("games/short.toml").replace("Short Yut", name));
  await page.locator("#statement").getByText(name).first().waitFor();
  await page.reload();
  await page.locator("#title").getByText(name).waitFor();
  await page.click("#problem > a");
  await page.selectOption("#language", "js");
  assert.match((await check(page, "#try")).faults.join(), /^finish-blocks/);
  await page.click("#replay");
  await page.locator("#stage iframe").waitFor();

  const friend = await site.visit(new URL(page.url()).hash);
  await friend.page.frameLocator("#stage iframe").locator("#best").waitFor();
  assert.equal(await friend.page.innerText("#title"), name);
  await friend.page.click('nav [href="#problem"]');
  await friend.page.reload();
  await friend.page.locator("#title").getByText(name).waitFor();
  await friend.page.click("#game-reset");
  assert.equal(await friend.page.innerText("#title"), "Dice Yut");
  await friend.page.goto(page.url().slice(0, -40));
  await friend.page.getByText("This link is incomplete").waitFor();
  await Promise.all([leave(), friend.leave()]);
});

test("code and a game that an earlier release stored still open, and so do its links", async () => {
  const game = read("games/short.toml");
  const { page, leave } = await site.visit(
    `#play?${new URLSearchParams({ dice: "1231231", game })}`,
  );
  await page.frameLocator("#stage iframe").locator("#best").waitFor();
  await page.evaluate((text) => {
    const stored = { code: "puts(1);", language: "c", lang: "ko", game: text };
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(`yut ${location.pathname} ${key}`, value);
  }, game);
  const later = await page.context().newPage();
  await later.goto(site.url);
  await later.locator("#title").getByText("Short Yut").waitFor();
  assert.deepEqual(
    [
      await later.innerText(".cm-content"),
      await later.inputValue("#language"),
      await later.innerText("#run"),
    ],
    ["puts(1);", "c", "채점하기"],
  );
  await leave();
});

test("answers that the last release stored are read as answers to the same inputs", async () => {
  const { page, leave } = await site.visit();
  const rounds = [
    "192 152 231 130 242 228 210 194 231 219 187 202 238 190 133 214".replaceAll(" ", "\n"),
    "212\n",
  ];
  await page.evaluate(
    (stored) => sessionStorage.setItem(`yut ${location.pathname} answers`, stored),
    JSON.stringify(["", ...rounds]),
  );
  await page.goto(`${site.url}#answers`);
  await page
    .locator("#diagnosis")
    .getByText("On 5 5 5 5 2 5 4 5 5 5 the program gives 212")
    .waitFor();
  assert.equal(await page.getAttribute("#diagnosis", "data-mistakes"), "lost-turn");
  await leave();
});

test("a failed download is told and tried again, and a dropped file may be in CP949", async () => {
  const { page, faults, leave } = await site.visit();
  await page.route("**/packs/*", (route) => route.abort(), { times: 1 });
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["# ", new Uint8Array([0xb8, 0xbb]), "\r\nprint(1)"], "a.py"));
    document
      .querySelector(".cm-content")
      ?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.getByText("The download failed").waitFor();
  faults.length = 0;
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator(".cm-line").getByText("print").waitFor();
  assert.equal(await code(page), "# 말\nprint(1)");
  assert.equal(await page.inputValue("#language"), "py");
  await leave();
});

test("a Korean phone needs only keys, and nothing runs off its screen", async () => {
  const { page, leave } = await site.visit("", {
    locale: "ko-KR",
    colorScheme: "dark",
    viewport: { width: 320, height: 640 },
  });
  const hint = await page.locator(".cm-placeholder").boundingBox();
  assert.ok(hint && hint.x + hint.width <= 320);
  await page.selectOption("#language", "js");
  await page.press("#example", "Enter");
  await page.press(".cm-content", "Escape");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.locator("#fix").waitFor();
  await page.locator("#report").getByRole("heading", { name: "틀렸습니다" }).waitFor();
  const [report, bar] = await Promise.all(
    ["#report", "#next"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(report && bar && bar.y >= report.y + report.height);
  await page.press("#lang", "Enter");
  await page
    .locator("#report")
    .getByText(/wrong answer/i)
    .first()
    .waitFor();
  for (const view of ["check", "problem", "answers", "play"]) {
    await page.press(`nav [href="#${view}"]`, "Enter");
    await page.locator(`#${view} :is(.card, iframe)`).first().waitFor();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
  }
  await leave();
});
