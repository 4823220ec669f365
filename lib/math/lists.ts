import { isMapped, MOST_ITEMS, requireList, requireNumber, requireWhole } from "./checks.js";
import type { Rational } from "./rational.js";

/** Throws if a count is followed by a larger number, as if the two were `from` and `to`. */
export function requireCountAlone(n: number, to: unknown, list: unknown): void {
  if (typeof to !== "number" || to <= n || isMapped(to, list)) return;
  throw new RangeError(`give one number, n, for 0 to n − 1, not the two ends ${n} and ${to}`);
}

/** The whole numbers from 0 to n − 1. */
export function range(n: number): number[];
export function range(n: number, to?: unknown, list?: unknown): number[] {
  if (to !== undefined) requireCountAlone(n, to, list);
  requireWhole(n, "n", 0, MOST_ITEMS);
  const numbers: number[] = [];
  for (let number = 0; number < n; number++) numbers.push(number);
  return numbers;
}

export function requireNumbers(numbers: ArrayLike<number>, name: string, least: number): void {
  requireList(numbers, name, least);
  for (let at = 0; at < numbers.length; at++) {
    if (!Number.isFinite(numbers[at])) requireNumber(numbers[at], `${name}[${at}]`, -Infinity);
  }
}

const isRational = (item: unknown): item is Rational =>
  typeof (item as Rational)?.denominator === "bigint";

/** The total of the numbers: 0 when there are none, and exact when all are Rationals. */
export function sum(numbers: readonly number[]): number;
export function sum(numbers: readonly Rational[]): Rational;
export function sum(numbers: ArrayLike<number>): number;
export function sum(list: ArrayLike<number> | readonly Rational[]): number | Rational {
  requireList(list, "numbers");
  if (Array.isArray(list) && isRational(list[0]) && list.every(isRational))
    return list.reduce((total, item) => total.add(item));
  const numbers = list as ArrayLike<number>;
  let total = 0;
  for (let at = 0; at < numbers.length; at++) {
    const item = numbers[at];
    // `+` counts true as 1 and null as 0, but would join text or Rationals end to end.
    total += typeof item === "number" || typeof item === "boolean" || item === null ? item : NaN;
  }
  if (Number.isNaN(total)) requireNumbers(numbers, "numbers", 0);
  return total;
}
