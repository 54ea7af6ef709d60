// What survives a reload. A browser may refuse to store anything, and the page works without.

type Key = "lang" | "code" | "language" | "game";

/** Sites in different folders of one host share its storage. */
const entry = (key: Key) => `yut ${new URL(".", location.href).pathname} ${key}`;

export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(entry(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Key, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(entry(key));
    else localStorage.setItem(entry(key), value);
  } catch {
    // Storage is full or forbidden.
  }
}
