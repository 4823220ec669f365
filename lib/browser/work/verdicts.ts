// Whether an exercise is solved follows from the outputs on show, and the code that made them.
import { VERDICT, type Verdict } from "../../display/mime.js";
import { dataOf } from "../../notebook/cells.js";
import type { Output } from "../../notebook/types.js";
import { authorsOf, codeOf, sourceOf } from "./drafts.js";
import { type Result, type Work, withEntry } from "./state.js";

const madeBy = (work: Work, id: string, { code }: Result): string =>
  code.get(id) ?? authorsOf(work, id);

/** The last verdict of a run in which every check passed. */
function passOf({ outputs, ended }: Result): Verdict | undefined {
  const verdicts = dataOf<Verdict>({ outputs: [...outputs] }, VERDICT);
  const failed =
    outputs.some(({ output_type }) => output_type === "error") ||
    verdicts.some(({ passed }) => passed !== true);
  return ended && !failed ? verdicts.at(-1) : undefined;
}

/** Whether the code on show is known to pass its check. */
export function isSolved(work: Work, id: string): boolean {
  const result = work.results.get(id);
  if (!result || !work.cells.get(id)?.exercise) return false;
  return madeBy(work, id, result) === sourceOf(work, id) && passOf(result) !== undefined;
}

/** Notes what a run says of an exercise. A link's code earns the reader nothing. */
export function judged(work: Work, id: string, result: Result): Work {
  if (work.visit || !result.ended || !work.cells.get(id)?.exercise) return work;
  const [source, pass] = [madeBy(work, id, result), passOf(result)];
  if (!pass && work.solved.get(id)?.source !== source) return work;
  const solved = pass ? { source, message: String(pass.message) } : { message: "" };
  return { ...work, solved: withEntry(work.solved, id, solved) };
}

/** Under code that has passed stands its own verdict, and not that of the starter or a later try. */
export function withKnownVerdicts(work: Work): Work {
  let { results } = work;
  for (const [id, { source, message }] of work.visit ? [] : work.solved) {
    const result = results.get(id);
    if (source !== sourceOf(work, id) || !work.cells.get(id)?.exercise) continue;
    if (result && madeBy(work, id, result) === source) continue;
    const verdict: Verdict = { version: 1, passed: true, message };
    const data = { "text/plain": `✓ Solved. ${message}`, [VERDICT]: verdict };
    const outputs: Output[] = [{ output_type: "display_data", data, metadata: {} }];
    results = withEntry(results, id, { code: codeOf(work), outputs, ended: true });
  }
  return results === work.results ? work : { ...work, results };
}
