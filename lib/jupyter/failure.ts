import { format, inspect } from "node:util";
import type { CellFailure } from "../execute/supervised.js";
import { failureOf } from "../runtime/failure.js";
import type { Outcome } from "./tslab.js";

/** The name of the error output of a cell that tslab refused. Its traceback has one entry a fault. */
export const REFUSED = "Type error";

const wordsOf = (line: string): Set<string> => new Set(line.match(/[\p{L}\p{N}_$]+/gu));

/** tslab keeps no source map, so a compiled line is traced to the line that shares most words with it. */
function sourceLine(source: string, compiled: string[], at: number): number {
  const wanted = wordsOf(compiled[at]);
  const likeness = source.split("\n").map((line) => {
    const words = [...wordsOf(line)];
    const shared = words.filter((word) => wanted.has(word)).length;
    return shared / (wanted.size + words.length - shared || 1);
  });
  const most = likeness.reduce((p, q) => Math.max(p, q));
  const best = likeness.flatMap((each, index) => (each === most ? [index + 1] : []));
  const earlierTwins = compiled.slice(0, at).filter((line) => line === compiled[at]).length;
  return best[Math.min(earlierTwins, best.length - 1)];
}

/** Every cell has the same name in a stack, but the outermost frame is the running cell's. */
function lineOfThrow(thrown: unknown, source: string, output: string): number | undefined {
  const compiled = output.replace(/\bexports\.(tsLastExpr\d* = )?/g, "").split("\n");
  const stack = thrown instanceof Error ? String(thrown.stack) : "";
  const at = [...stack.matchAll(/evalmachine\.<anonymous>:(\d+):\d+/g)]
    .map(([, line]) => Number(line) - 1)
    .findLast((line) => line < compiled.length);
  return at === undefined ? undefined : sourceLine(source, compiled, at);
}

function refusal({ converted }: Outcome, source: string): CellFailure | undefined {
  const diagnostics = converted?.diagnostics ?? [];
  if (diagnostics.length === 0) return undefined;
  const lastLine = source.split("\n").length;
  const faults: { line?: number; text: string }[] = [];
  for (const [at, { start, fileName, messageText }] of diagnostics.entries()) {
    // The reasons for a fault follow it as diagnostics of their own, at the very same position.
    if (start === diagnostics[at - 1]?.start)
      faults[faults.length - 1].text += `\n  ${messageText}`;
    else if (fileName) faults.push({ text: `${fileName}, line ${start.line + 1}: ${messageText}` });
    else faults.push({ line: Math.min(start.line + 1, lastLine), text: messageText });
  }
  const traceback = faults.map(
    ({ line, text }) => `${REFUSED}${line ? ` at line ${line}` : ""}: ${text}`,
  );
  return {
    line: faults[0].line,
    output: { output_type: "error", ename: REFUSED, evalue: faults[0].text, traceback },
  };
}

/** What a cell threw, by the author's own lines. */
export function thrownBy(thrown: unknown, source: string, { converted }: Outcome): CellFailure {
  const line = lineOfThrow(thrown, source, converted?.output ?? "");
  return failureOf(thrown, [source], line, { format, inspect });
}

/** Why tslab refused a cell, or what the cell threw. */
export function failureOn(outcome: Outcome, source: string): CellFailure | undefined {
  const { caught } = outcome;
  return caught ? thrownBy(caught.thrown, source, outcome) : refusal(outcome, source);
}
