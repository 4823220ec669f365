import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { execute } from "../../dist/lib/execute/execute.js";
import { MISQUOTE } from "../../lib/display/mime.js";
import { cellsAffected, cellsNeeded, needsOf } from "../../lib/runtime/needs.js";
import { outlineOf } from "../../lib/runtime/outline.js";
import { ROOT } from "../support/cli.js";
import { EXECUTION } from "../support/site.js";
import { CHANGES } from "./what-if.js";

const BOOK = join(ROOT, "notebooks");
const chapters = readdirSync(BOOK).flatMap((file) => /^(\d.*)\.ipynb$/.exec(file)?.[1] ?? []);

/** The words and drawings of a cell's outputs, stored or fresh, without the notes. */
const pictureOf = ({ outputs }) =>
  outputs
    .filter(({ data }) => !data?.[MISQUOTE])
    .flatMap(({ data, text }) =>
      data
        ? Object.keys(data)
            .sort()
            .map((type) => data[type])
        : [text],
    )
    .map((content) => (Array.isArray(content) ? content.join("") : content));

describe.each(chapters)("%s", (chapter) => {
  const stored = JSON.parse(readFileSync(join(BOOK, `${chapter}.ipynb`), "utf8"));
  const code = stored.cells
    .filter((cell) => cell.cell_type === "code")
    .map((cell) => ({ ...cell, source: cell.source.join("") }));

  /** Runs these cells, all that rest on them, and what those need. */
  async function rerun(cells, ids: string[]) {
    const needs = needsOf(cells.map(({ source }) => outlineOf(source)));
    const affected = [...cellsAffected(needs, (at) => ids.includes(cells[at].id))];
    const part = { ...stored, cells: cellsNeeded(needs, affected).map((at) => cells[at]) };
    return (await execute(part, chapter, BOOK, { ...EXECUTION, allowErrors: true })).cells;
  }
  const pictureIn = (cells, id: string) => pictureOf(cells.find((cell) => cell.id === id));

  test("has changes to try, and unchanged gives the stored pictures", async () => {
    expect(CHANGES[chapter].length).toBeGreaterThan(1);
    const [[id, , , shows = id]] = CHANGES[chapter];
    expect(pictureIn(await rerun(code, [shows]), shows)).toEqual(pictureIn(code, shows));
  });

  test.for(CHANGES[chapter] ?? [])(
    "in %s, %s may become %s",
    async ([id, from, to, shows = id]) => {
      const edited = code.map((cell) =>
        cell.id === id ? { ...cell, source: cell.source.replace(from, to) } : cell,
      );
      const ran = await rerun(edited, [id]);
      const errors = ran.flatMap((cell) =>
        cell.outputs.flatMap(({ evalue }) => (evalue === undefined ? [] : `${cell.id}: ${evalue}`)),
      );
      expect(errors).toEqual([]);
      expect(pictureIn(ran, shows)).not.toEqual([]);
      expect(pictureIn(ran, shows)).not.toEqual(pictureIn(code, shows));
    },
  );
});
