// Uses the pages that tests/toolchains/page.rs has written to $PAGES, as a reader would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

const browser = await launch();
after(() => browser.close());

/** Runs `use` on a file, given what `--json` said of it. Any error or request fails the test. */
function visit(title, file, options, use) {
  test(title, async () => {
    const page = await browser.newPage({ reducedMotion: "reduce", ...options });
    const url = pathToFileURL(join(process.env.PAGES, file)).href;
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.url() === url || trouble.push(request.url()));
    await page.goto(url);
    await use(page, JSON.parse(readFileSync(join(process.env.PAGES, file.replace(/\w+$/, "json")))));
    assert.deepEqual(trouble, []);
    await page.close();
  });
}

const figure = async (page, id) => Number(await page.innerText(`#${id}`));
const figures = async (page) => [await figure(page, "total"), await figure(page, "reachable")];
const status = (page) => page.innerText("#status");
const token = (page, piece) => page.locator(`[data-piece="${piece - 1}"]`);
const landing = (page) => page.textContent("#board .landed title");

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

visit("the buttons step through the best play", "classic.html", {}, async (page, { moves, score }) => {
  let total = 0;
  for (const move of moves) {
    await page.click("#forward");
    assert.equal(await figure(page, "total"), (total += move.gain));
    assert.equal(await landing(page), move.to);
  }
  assert.equal(total, score);
  await page.click("#back");
  await page.click("#back");
  assert.match(await status(page), /Piece 4 is blocked: it would land on outer-6, where piece 2 stands/);
  await page.click("#first");
  assert.equal(await figure(page, "total"), 0);
  await page.click("#last");
  assert.equal(await figure(page, "total"), score);
});

visit("a piece travels to its square", "classic.html", { reducedMotion: "no-preference" }, async (page) => {
  const isMoving = await page.evaluate(`
    document.getElementById("forward").click();
    document.getAnimations().length === 1`);
  assert.ok(isMoving);
  await page.evaluate("Promise.all(document.getAnimations().map((animation) => animation.finished)).then(() => {})");
  const [piece, square] = [await token(page, 1).boundingBox(), await page.locator(".landed").boundingBox()];
  assert.ok(Math.hypot(piece.x - square.x, piece.y - square.y) < square.width);
});

visit("any piece can take the best play's part", "classic.html", {}, async (page, { moves, score }) => {
  await page.click("#play");
  for (const move of moves) {
    await token(page, 5 - move.piece).click();
    assert.equal(await landing(page), move.to);
    assert.equal(await figure(page, "reachable"), score);
  }
  assert.match(await status(page), /214 is the best total/);
});

visit("a worse play shows where it lost", "classic.html", {}, async (page) => {
  await page.click("#play");
  await press(page, "1", "1", "1", "1");
  assert.deepEqual(await figures(page), [77, 211]);
  assert.match(await status(page), /Turn 4 lost points: the best you can reach fell from 214 to 211/);
  await page.click("#undo");
  assert.deepEqual(await figures(page), [42, 214]);

  await press(page, "1", "1", "1");
  assert.match(await status(page), /Piece 1 has finished/);
  await press(page, "2", "3");
  assert.match(await status(page), /Piece 3 is blocked: it would land on outer-10, where piece 2 stands/);
  await press(page, "2", "2", "3", "3");
  assert.deepEqual(await figures(page), [133, 133]);
  assert.match(await status(page), /You scored 133, and the best is 214. Points were first lost at turn 4/);
  const losses = await page.locator("#moves .bad").allInnerTexts();
  assert.equal(losses.reduce((sum, loss) => sum + Number(loss.slice(1)), 0), 214 - 133);
  await page.click("#restart");
  assert.deepEqual(await figures(page), [0, 214]);
});

visit("the keyboard is enough", "classic.html", {}, async (page) => {
  await press(page, "End", "ArrowLeft", "ArrowLeft", "ArrowRight");
  assert.equal(await figure(page, "total"), 174);
  await press(page, "Tab", "Tab", "Enter", "Tab", "Space", "1", "1", "ArrowLeft");
  assert.deepEqual(await figures(page), [23, 214]);
});

visit("a phone shows it all, in Korean", "korean.html", SMALL_PHONE, async (page, { moves }) => {
  await page.tap("#play");
  for (const { piece } of moves) await page.tap(`#pieces button:nth-child(${piece})`);
  assert.match(await status(page), /214점, 최고 점수입니다/);
  const overflow = `[document.documentElement, document.getElementById("record")]
    .map((box) => box.scrollWidth - box.clientWidth)`;
  assert.deepEqual(await page.evaluate(overflow), [0, 0]);
});

visit("a play ends when every piece has finished", "tiny.html", {}, async (page, { moves, dice, score }) => {
  assert.ok(moves.length < dice.length);
  await page.click("#play");
  await press(page, ...moves.map((move) => String(move.piece)), "1", "2");
  assert.deepEqual(await figures(page), [score, score]);
  assert.match(await status(page), /is the best total/);
});

visit("a large game is only replayed", "large.html", PHONE, async (page, { score }) => {
  assert.ok(await page.isDisabled("#play"));
  assert.match(await page.innerText("#too-large"), /only replays/);
  await page.tap("#last");
  assert.equal(await figure(page, "total"), score);
  for (const text of [await page.innerText("h1"), await status(page)]) {
    assert.ok(text.includes('</script><b>"한글" & ␛[2J {piece}'), text);
  }
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), PHONE.viewport.width);
});

visit("a picture with awkward names is well formed", "large.svg", {}, async (page) => {
  assert.equal(await page.locator("parsererror").count(), 0);
  assert.equal(await page.locator("[data-square]").count(), 64);
});

visit("the page opens with no move given away", "classic.html", {}, async (page) => {
  assert.equal(await page.locator("#moves tr").count(), 0);
  assert.match(await page.innerText("#names"), /outer-30 is the 30 on the ring/);
  await page.click("#forward");
  assert.equal(await page.locator("#moves tr").count(), 1);
});

visit("the page takes up a play of one's own", "own.html", {}, async (page, { score }) => {
  assert.deepEqual(await figures(page), [score, score]);
  await press(page, ...Array(7).fill("ArrowLeft"));
  assert.deepEqual(await figures(page), [42, 214]);
});

visit("a small phone shows why a move is bad", "classic.html", SMALL_PHONE, async (page) => {
  await page.tap("#play");
  for (const keys of ["1111", "1123"]) {
    await press(page, ...keys);
    for (const part of ["#board", "#status .bad", "#pieces"]) {
      const { y, height } = await page.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= SMALL_PHONE.viewport.height, `${part} ends at ${y + height}`);
    }
  }
  const overflow = await page.$eval("#record", (box) => box.scrollWidth - box.clientWidth);
  assert.equal(overflow, 0);
});

for (const file of ["group-en.html", "group-ko.html"]) {
  visit(`${file} can be read on a small phone`, file, SMALL_PHONE, async (page, { places }) => {
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), SMALL_PHONE.viewport.width);
    const sizes = await page.$$eval("figure svg text", (labels) =>
      labels.map((label) => label.computedStyleMap().get("font-size").value * label.getScreenCTM().a),
    );
    assert.ok(sizes.length > 0 && Math.min(...sizes) >= 9, `${Math.min(...sizes)} px`);

    await page.tap(".roster a");
    assert.match(await page.innerText(":target h2"), /17825\.c/);
    assert.equal(await page.getAttribute(":target .here", "data-line"), String(places[0].line));
  });
}
