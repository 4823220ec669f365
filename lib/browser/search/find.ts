import MiniSearch from "minisearch";
import type { SearchEntry } from "../../render/page-data.js";
import { type Excerpt, excerptOf } from "./snippet.js";
import { terms } from "./words.js";

export interface Hit extends Excerpt {
  entry: SearchEntry;
}

/** Indexes the site's sections without freezing the page, and gives a function that searches them. */
export async function finder(entries: SearchEntry[]): Promise<(query: string) => Hit[]> {
  const index = new MiniSearch({
    fields: ["title", "heading", "text"],
    tokenize: (text) => terms(text, true),
  });
  await index.addAllAsync(
    entries.map(([, , title, heading, text], id) => ({ id, title, heading, text })),
    { chunkSize: 300 },
  );
  return (query) => {
    const tokenize = (text: string): string[] => terms(text, false);
    const results = index.search(query, {
      tokenize,
      prefix: true,
      combineWith: "AND",
      boost: { title: 2, heading: 3 },
    });
    return results.slice(0, 30).map(({ id }) => {
      const [, , title, heading, text] = entries[id];
      return { entry: entries[id], ...excerptOf(heading || title, text, query) };
    });
  };
}
