import { splitCell } from "../../notebook/ipynb.js";
import type { Cell, Notebook } from "../../notebook/types.js";
import { formatJson } from "../../notebook/values.js";
import { loadPart } from "../parts.js";
import { sourceOf } from "../work/drafts.js";
import type { Work } from "../work/state.js";

/** Saves the notebook with the reader's code, and with only those outputs that belong to that code. */
export async function downloadWithEdits(work: Work, stale: Set<string>): Promise<void> {
  // As its file holds it: texts are lists of lines, so only what replaces them is to be split.
  const notebook = await loadPart<Notebook>("notebook");
  function withEdit(cell: Cell): object {
    const result = work.results.get(cell.id);
    if (!result && !stale.has(cell.id)) return cell;
    const source = sourceOf(work, cell.id);
    return result && !stale.has(cell.id)
      ? splitCell({ ...cell, source, outputs: [...result.outputs] })
      : splitCell({ ...cell, source, outputs: [], execution_count: null });
  }
  const json = formatJson({ ...notebook, cells: notebook.cells.map(withEdit) }, "");
  const { pathname } = document.querySelector("a[data-download]") as HTMLAnchorElement;
  const saving = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([`${json}\n`], { type: "application/x-ipynb+json" })),
    download: decodeURIComponent(pathname.split("/").at(-1) ?? ""),
  });
  saving.click();
  setTimeout(() => URL.revokeObjectURL(saving.href), 60_000);
}
