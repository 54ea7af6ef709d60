// What survives a reload. A browser may refuse to store anything, and the page works without.

type Key = "lang" | "code" | "language" | "game" | "earlier" | "drafts" | "answers";

/** Sites in different folders of one host share its storage. */
const entry = (key: Key) => `yut ${new URL(".", location.href).pathname} ${key}`;

function shelf(storage: () => Storage) {
  return {
    recall(key: Key): string | undefined {
      try {
        return storage().getItem(entry(key)) ?? undefined;
      } catch {
        return undefined;
      }
    },
    remember(key: Key, value: string | undefined): void {
      try {
        if (value === undefined) storage().removeItem(entry(key));
        else storage().setItem(entry(key), value);
      } catch {
        // Storage is full or forbidden.
      }
    },
  };
}

/** What all tabs share, and what is this tab's own. */
export const [shared, own] = [shelf(() => localStorage), shelf(() => sessionStorage)];

/** This tab's, or for a new tab the last that any had. */
export const recall = (key: Key) => own.recall(key) ?? shared.recall(key);

export function remember(key: Key, value: string): void {
  for (const place of [own, shared]) place.remember(key, value);
}

/** A list that was stored as JSON. */
export function listIn<T>(stored: string | undefined): T[] {
  try {
    const list: unknown = JSON.parse(stored ?? "[]");
    return Array.isArray(list) ? (list as T[]) : [];
  } catch {
    return [];
  }
}
