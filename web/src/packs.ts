// The large downloads. Each is one compressed file, fetched when first needed and then kept.
import { get, set } from "idb-keyval";

import packs from "../generated/packs.json";
import { Obstacle, say } from "./words";
import type { Files } from "./workers/contract";

export type PackName = keyof typeof packs;
export type OnDownload = (name: PackName, received: number, size: number) => void;

interface Kept {
  path: string;
  compressed: Blob;
}

export const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
export const sizeOf = (name: PackName) => packs[name].size;

/** Where storage is full or forbidden, a pack is merely fetched again. */
async function kept(name: PackName): Promise<Blob | undefined> {
  const found = await get<Kept>(`yut ${name}`).catch(() => undefined);
  return found?.path === packs[name].path ? found.compressed : undefined;
}

export const isKept = async (name: PackName) => (await kept(name)) !== undefined;

export async function loadPack(name: PackName, onDownload: OnDownload, signal?: AbortSignal) {
  const { path, size } = packs[name];
  const stored = await kept(name);
  const files = stored && (await unpack(name, stored).catch(() => undefined));
  if (files) return files;
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onDownload(name, (received += chunk.length), size);
      controller.enqueue(chunk);
    },
  });
  onDownload(name, 0, size);
  return download(path, signal, async (response) => {
    const compressed = await new Response(response.body?.pipeThrough(counter)).blob();
    const files = await unpack(name, compressed);
    await set(`yut ${name}`, { path, compressed } satisfies Kept).catch(() => undefined);
    return files;
  });
}

/** Fetches a file of the site's own. Any failure to get or to `read` it is told as one. */
export async function download<T>(
  path: string,
  signal: AbortSignal | undefined,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  try {
    const response = await fetch(path, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await read(response);
  } catch {
    signal?.throwIfAborted();
    throw new Obstacle(say("download-failed"), true);
  }
}

async function unpack(name: PackName, compressed: Blob): Promise<Files> {
  const stream = compressed.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer();
  let end = 0;
  const sizes = Object.entries(packs[name].files);
  return Object.fromEntries(sizes.map(([file, size]) => [file, bytes.slice(end, (end += size))]));
}
