import { isExecuted } from "../execute/execute.js";
import { hasTag, isRunnable, placeOf } from "../notebook/cells.js";
import { foldedInJupyter } from "../notebook/folding.js";
import type { Cell, Notebook } from "../notebook/types.js";
import { cellsNeeded, needsOf } from "../runtime/needs.js";
import { outlineOf } from "../runtime/outline.js";

const isRemoved = (cell: Cell): boolean =>
  hasTag(cell, "remove-cell") || hasTag(cell, "remove-input");

/** The removed code that cells still on the page cannot run without. */
function stillNeeded(notebook: Notebook): Set<Cell> {
  const code = notebook.cells.filter(isExecuted);
  if (!isRunnable(notebook) || !code.some(isRemoved)) return new Set();
  // Importing the same file as a remaining cell is too slight a reason to publish a removed one.
  const outlines = code.map(({ source }) => ({ ...outlineOf(source), imports: [] }));
  const remaining = code.flatMap((cell, at) => (isRemoved(cell) ? [] : [at]));
  return new Set(cellsNeeded(needsOf(outlines), remaining).map((at) => code[at]));
}

/**
 * The notebook as it may leave the author's machine; the page, the search and the download are all
 * made from it. A removed cell stays as an empty one, so that messages count cells as the author does.
 */
export function publishable(notebook: Notebook): Notebook {
  const needed = stillNeeded(notebook);
  const cells = notebook.cells.map((cell): Cell => {
    const { attachments, ...bare } = cell;
    const kept = isRemoved(cell) && !needed.has(cell) ? { ...bare, source: "" } : cell;
    const silent = cell.outputs && (hasTag(cell, "remove-cell") || hasTag(cell, "remove-output"));
    return foldedInJupyter(silent ? { ...kept, outputs: [] } : kept);
  });
  return { ...notebook, cells };
}

/** Warns of each solution that a publishable notebook still holds though its author removed it. */
export function shippedSolutions({ cells }: Notebook, file: string): string[] {
  const why = "this removed solution is still in the page's source, as a later cell may need it";
  return cells.flatMap((cell, at) =>
    isRemoved(cell) && hasTag(cell, "solution") && cell.source !== ""
      ? [`${placeOf(file, at)}: ${why}`]
      : [],
  );
}

export function withoutRemovedCells(notebook: Notebook): Notebook {
  return {
    ...notebook,
    cells: notebook.cells.filter(
      (cell) => !isRemoved(cell) || cell.source !== "" || cell.outputs?.length,
    ),
  };
}

export function showsInput(cell: Cell): boolean {
  return (
    cell.source.trim() !== "" &&
    !["remove-cell", "remove-input", "guess"].some((tag) => hasTag(cell, tag))
  );
}
