// Serves a built site as a plain server would, and visits it in the Chromium that is installed.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

import type { BrowserContextOptions, Page } from "playwright-core";

import { launch } from "./browser.js";

/** Not the root, as on GitHub Pages. */
const BASE = "/some/folder/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const repository = (path: string) => resolve(import.meta.dirname, "../..", path);
export const read = (path: string) => readFileSync(repository(path), "utf8");
export const YUT = process.env.YUT ?? repository("target/debug/yut");

export async function startSite(folder = process.env.SITE ?? repository("web/target/site")) {
  const served: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    served.push(url);
    const file = join(
      folder,
      url.startsWith(BASE) ? url.slice(BASE.length) || "index.html" : "none",
    );
    readFile(file).then(
      (body) =>
        response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`;

  const browser = await launch();

  /** A new visitor. `faults` gathers console errors, and requests that leave the site. */
  async function visit(hash = "", options: BrowserContextOptions = {}) {
    const context = await browser.newContext({ locale: "en-GB", ...options });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 180) * 1000);
    const faults: string[] = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (![url, "blob:", "data:"].some((own) => request.url().startsWith(own)))
        faults.push(request.url());
    });
    const page = await context.newPage();
    await page.goto(url + hash);
    async function leave() {
      await context.close();
      assert.deepEqual(faults, []);
    }
    return { page, faults, leave };
  }

  async function close() {
    await browser.close();
    server.close();
  }
  return { url, folder, served, visit, close };
}

export type Site = Awaited<ReturnType<typeof startSite>>;

/** Pastes over all that is in the editor. */
export async function paste(page: Page, text: string, language?: string): Promise<void> {
  const editor = page.locator(".cm-content");
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((target, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    target.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
  if (language) await page.selectOption("#language", language);
}

/** The editor's whole text, of which the screen holds only a part. */
export const code = (page: Page) =>
  page.evaluate(
    () => Object.entries<string>(sessionStorage).find(([key]) => key.endsWith(" code"))?.[1] ?? "",
  );

export interface Finding {
  verdict: string;
  /** Each as its kind and its lines. A question mark follows a lead. */
  faults: string[];
}

/** Presses a button that starts a check, and waits for what the page finds. */
export async function check(page: Page, button = "#run"): Promise<Finding> {
  await page.click(button);
  await page.locator('#result[aria-busy="false"]').waitFor();
  return page.locator("#result").evaluate(({ dataset }) => ({
    verdict: dataset.verdict ?? "",
    faults: dataset.faults?.split(" ").filter(Boolean) ?? [],
  }));
}

/** The standard output of a program, whatever its exit status. */
export function output(program: string, words: string[], input = ""): Promise<string> {
  return new Promise((done, fail) => {
    const child = execFile(program, words, (error, stdout) =>
      stdout ? done(stdout) : fail(error ?? new Error("no output")),
    );
    child.stdin?.end(input);
  });
}

/** What `yut check` finds. */
export async function command(path: string, options: string[] = []): Promise<Finding> {
  interface Json {
    verdict: string;
    faults: { kind: string; places: { line: number; end_line: number; tested: boolean }[] }[];
  }
  const json = JSON.parse(
    await output(YUT, ["check", "--json", "--python", "cpython", ...options, path]),
  ) as Json;
  return {
    verdict: json.verdict,
    faults: json.faults.map(({ kind, places }) => {
      const lines = places.map(({ line, end_line, tested }) =>
        tested ? line : `${line}-${end_line}?`,
      );
      return `${kind}:${lines.join()}`;
    }),
  };
}
