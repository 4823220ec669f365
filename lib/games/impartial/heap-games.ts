import { literalOf, requireList, requireWhole } from "../../math/checks.js";
import { type Heaps, requireHeaps } from "../nim/rules.js";
import { type Moves, mex } from "./grundy.js";

/** The value of heap n + period equals that of heap n, for every n from `from` on. */
export interface Period {
  period: number;
  from: number;
}

const MOST_OCTAL = 20_000;
const MOST_SUBTRACTION = 1_000_000;

function digitsOf(code: string): number[] {
  const digits = typeof code === "string" && /^0?\.([0-7]+)$/.exec(code)?.[1];
  if (digits) return [...digits].map(Number);
  throw new RangeError(`an octal code must be a string like "0.77", not ${literalOf(code)}`);
}

/** Digit k allows taking k: bit 1 if nothing is left, bit 2 if one heap is, bit 4 if two are. */
function eachRemainder(
  digits: number[],
  heap: number,
  leave: (a: number, b: number) => void,
): void {
  digits.forEach((digit, at) => {
    const left = heap - at - 1;
    if (digit & 1 && left === 0) leave(0, 0);
    if (digit & 2 && left > 0) leave(0, left);
    if (digit & 4) for (let part = 1; 2 * part <= left; part++) leave(part, left - part);
  });
}

/** The octal game with this code, such as Kayles, "0.77". Moves list their heaps in rising order. */
export function octalMoves(code: string): Moves<Heaps> {
  const digits = digitsOf(code);
  return (heaps) => {
    requireHeaps(heaps);
    const after: Heaps[] = [];
    heaps.forEach((heap, at) => {
      requireWhole(heap, `heaps[${at}]`, 0, MOST_OCTAL);
      if (heaps.indexOf(heap) < at) return;
      const others = heaps.filter((_, other) => other !== at);
      eachRemainder(digits, heap, (a, b) => {
        after.push([...others, a, b].filter((size) => size > 0).sort((p, q) => p - q));
      });
    });
    return after;
  };
}

/** The Grundy values of single heaps of 0 to count − 1 in an octal game. */
export function octalValues(code: string, count: number): number[] {
  const digits = digitsOf(code);
  requireWhole(count, "count", 0, MOST_OCTAL);
  const values: number[] = [];
  for (let heap = 0; heap < count; heap++) {
    const options: number[] = [];
    eachRemainder(digits, heap, (a, b) => options.push(values[a] ^ values[b]));
    values.push(mex(options));
  }
  return values;
}

/** The Grundy values of heaps of 0 to count − 1, when a move takes one of the amounts in `takes`. */
export function subtractionValues(takes: readonly number[], count: number): number[] {
  requireList(takes, "takes", 1);
  for (const take of takes) requireWhole(take, "each take", 1);
  requireWhole(count, "count", 0, MOST_SUBTRACTION);
  const values: number[] = [];
  for (let heap = 0; heap < count; heap++) {
    values.push(mex(takes.filter((take) => take <= heap).map((take) => values[heap - take])));
  }
  return values;
}

/** The least period that repeats for as many heaps as its proof needs, among ever more values. */
function provenPeriod(
  valuesOf: (count: number) => number[],
  needed: (found: Period) => number,
  limit: number,
): Period | undefined {
  for (let count = Math.min(64, limit); ; count = Math.min(2 * count, limit)) {
    const values = valuesOf(count);
    for (let period = 1; period < count; period++) {
      let from = count - period;
      while (from > 0 && values[from - 1] === values[from - 1 + period]) from--;
      if (count - period - from >= needed({ period, from })) return { period, from };
    }
    if (count === limit) return undefined;
  }
}

/** The period, proved by Guy and Smith's theorem. Undefined if `limit` values do not prove one. */
export function octalPeriod(code: string, limit = 2048): Period | undefined {
  const most = digitsOf(code).length;
  requireWhole(limit, "limit", 1, MOST_OCTAL);
  // The theorem needs a start of at least 1, so that shortening a heap never removes it.
  const needed = ({ period, from }: Period): number => 2 * Math.max(from, 1) + period + most - from;
  return provenPeriod((count) => octalValues(code, count), needed, limit);
}

/** The period, proved by a repeat as long as the largest take. Undefined if `limit` is too few. */
export function subtractionPeriod(takes: readonly number[], limit = 65_536): Period | undefined {
  requireList(takes, "takes", 1);
  requireWhole(limit, "limit", 1, MOST_SUBTRACTION);
  const most = takes.reduce((largest, take) => Math.max(largest, take));
  return provenPeriod(
    (count) => subtractionValues(takes, count),
    () => most,
    limit,
  );
}
