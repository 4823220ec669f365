import { otherDrafts, sourceOf } from "../../lib/browser/work/drafts.js";
import { Store } from "../../lib/browser/work/store.js";
import { VERDICT } from "../../lib/display/mime.js";
import { parseMarkdown } from "../../lib/notebook/markdown-read.js";
import { pageCellOf } from "../../lib/publish/page-cells.js";

export type Fence = string | [source: string, tag: string];

/** The cells of a Markdown lesson, as its page is told of them. */
export function lessonOf(fences: Fence[]) {
  const text = fences
    .map((fence) => [fence].flat())
    .map(([source, tag]) => `\`\`\`typescript${tag ? ` tags=["${tag}"]` : ""}\n${source}\n\`\`\``);
  const { cells } = parseMarkdown(text.join("\n\n"), "a.md");
  return cells.map((cell) => ({ ...pageCellOf(cell), source: cell.source }));
}

export function newShelf(stored = {}) {
  return {
    full: false,
    get: (kind) => stored[kind] ?? null,
    set(kind, json) {
      if (!this.full) stored[kind] = json;
      return !this.full;
    },
  };
}

export function openTab(lesson: ReturnType<typeof lessonOf>, shelf = newShelf()) {
  const cells = lesson.map(({ id, source, kind }) => [id, { source, editable: true, kind }]);
  const store = new Store(new Map(cells), lesson, shelf);
  const idOf = (at: number) => lesson[at % lesson.length].id;
  const shown = (at: number) => sourceOf(store.work, idOf(at));
  return {
    store,
    idOf,
    shown,
    others: (at: number) => otherDrafts(store.work, idOf(at)),
    act: (kind: string, fields = {}) => store.dispatch({ kind, ...fields }),
    type: (at: number, to: string) =>
      store.dispatch({ kind: "type", id: idOf(at), from: shown(at), to }),
  };
}

export const verdictOutput = (passed: boolean) => ({
  output_type: "display_data",
  data: { [VERDICT]: { version: 1, passed, message: passed ? "Right." : "Wrong." } },
  metadata: {},
});
