// An output is stale when the code that made it, or code that it needed, is not the code on show.
import { cellsAffected, type Needs } from "../../runtime/needs.js";
import { codeOf } from "./drafts.js";
import type { Code, Work } from "./state.js";

const AUTHORS: Code = new Map();

/** Without `needsUnder`, which takes a parser, only a cell's own code counts. */
export function staleCells(work: Work, needsUnder?: (code: Code) => Needs): Set<string> {
  const [ids, now] = [[...work.cells.keys()], codeOf(work)];
  const madeUnder = (id: string): Code => work.results.get(id)?.code ?? AUTHORS;
  const stale = new Set<string>();
  for (const then of new Set(ids.map(madeUnder))) {
    const changed = (at: number): boolean => then.get(ids[at]) !== now.get(ids[at]);
    const own = [...ids.keys()].filter(changed);
    // The change may have made a need, or ended one.
    const affected =
      own.length > 0 && needsUnder
        ? [then, now].flatMap((code) => [...cellsAffected(needsUnder(code), changed)])
        : own;
    for (const at of affected) if (madeUnder(ids[at]) === then) stale.add(ids[at]);
  }
  return stale;
}
