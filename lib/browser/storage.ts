import type { Kind, Shelf } from "./work/store.js";

/** What is kept in `localStorage` for the page at this address. Nothing, when it is switched off. */
export function shelfOf(address: string): Shelf {
  // Hosts serve a page with or without `.html`, and `index.html` as its folder.
  const path = new URL(address).pathname.replace(/(\/index)?\.html$|\/$/, "");
  const keyOf = (kind: Kind): string => `playproof:${kind}:${path}`;
  return {
    get(kind) {
      try {
        return localStorage.getItem(keyOf(kind));
      } catch {
        return null;
      }
    },
    set(kind, json) {
      try {
        if (json === null) localStorage.removeItem(keyOf(kind));
        else localStorage.setItem(keyOf(kind), json);
        return true;
      } catch {
        return false;
      }
    },
  };
}
