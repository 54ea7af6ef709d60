// How a worker in the sandbox meets the page, and loads a runtime with no network.
import { expose } from "comlink";

import type { Builder, Files, Runner } from "./contract";

/** The sandbox's frame sends one message, with the port on which the page listens. */
export function serve(api: Builder | Runner): void {
  addEventListener("message", ({ ports }: MessageEvent) => expose(api, ports[0]), { once: true });
}

/** Where a runtime is told that its files are. Nothing is there: `serveFiles` answers for it. */
export const HOME = "file:///runtime/";

export function serveFiles(files: Files): void {
  globalThis.fetch = (address) => {
    const name = (address as string | URL).toString().slice(HOME.length);
    const headers = { "content-type": "application/wasm" };
    return Promise.resolve(
      new Response(files[name], { status: name in files ? 200 : 404, headers }),
    );
  };
}

export async function importFile<T>(files: Files, name: string): Promise<T> {
  // No path can be resolved against a blob's address.
  const text = new TextDecoder()
    .decode(files[name])
    .replaceAll("import.meta.url", JSON.stringify(HOME));
  const address = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  return (await import(/* @vite-ignore */ address)) as T;
}
