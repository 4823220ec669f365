import { literalOf } from "../../math/checks.js";
import { range } from "../../math/lists.js";

function linesOf(table: string): string[] {
  if (typeof table !== "string") {
    throw new RangeError(`the table must be text, not ${literalOf(table)}`);
  }
  const lines = table.trimEnd().split(/\r?\n/);
  const rounds = Math.log2(lines.length);
  if (!Number.isInteger(rounds) || rounds < 1) {
    throw new RangeError(`the table must have 2, 4, 8, 16… lines, not ${lines.length}`);
  }
  const bad = lines.findIndex((line) => line.length !== rounds || /[^01]/.test(line));
  if (bad >= 0) {
    const found = literalOf(lines[bad].slice(0, 40));
    throw new RangeError(`line ${bad + 1} of the table must be ${rounds} bits, not ${found}`);
  }
  return lines;
}

/**
 * The wins that B's printed table guarantees beside the best possible A. It sees no strategy: it
 * works out A's bets from the sequences that the finished rounds still allow.
 */
export function verifyTable(table: string): number {
  const lines = linesOf(table);
  const rounds = lines[0].length;

  function guarantee(possible: number[], at: number): number {
    if (possible.length === 0) return Infinity;
    if (at === rounds) return 0;
    const groups: number[][] = [[], [], [], []];
    for (const index of possible) {
      const [b, dealer] = [Number(lines[index][at]), (index >> (rounds - 1 - at)) & 1];
      groups[2 * b + dealer].push(index);
    }
    const [zeros, zeroOne, oneZero, ones] = groups.map((group) => guarantee(group, at + 1));
    // A's bet decides which kind of agreement between B and the dealer scores.
    const best = Math.max(Math.min(zeros + 1, ones), Math.min(zeros, ones + 1));
    return Math.min(best, zeroOne, oneZero);
  }
  return guarantee(range(lines.length), 0);
}
