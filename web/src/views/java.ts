// Java's round trip: one file out, and what it printed back.
import type { Printout } from "../../generated/judge";
import { byId, copy, onClick } from "../dom";
import { Obstacle, say } from "../words";

export interface Listeners {
  /** The file for the code that is in the editor now. */
  file: () => Promise<string | undefined>;
  onPrinted: (printed: string) => unknown;
}

export function offerRoundTrip({ file, onPrinted }: Listeners): void {
  const link = Object.assign(document.createElement("a"), { download: "YutCheck.java" });
  onClick("java-save", async () => {
    const text = await file();
    if (!text) return;
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    link.click();
  });
  onClick("java-copy", async () => {
    const text = await file();
    if (text) await copy(byId("java-copy"), text);
  });
  byId("java").addEventListener("submit", (event) => {
    event.preventDefault();
    onPrinted(byId<HTMLTextAreaElement>("printed").value);
  });
}

/** A console may still hold earlier runs, so this takes the last. */
export async function unpack(printed: string): Promise<Printout> {
  const packed = /^.*yut-begin(.*?)yut-end/s.exec(printed)?.[1];
  if (packed === undefined) throw new Obstacle(say("java-no-output"));
  try {
    const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return (await new Response(json).json()) as Printout;
  } catch {
    throw new Obstacle(say("java-damaged"));
  }
}
