import { Comparison } from "./comparison.js";
import { kindOf } from "./describe.js";

/** How two values that differ read. */
export interface Mismatch {
  found: string;
  wanted: string;
}

/** Undefined when the values are the same. `caller` is named if one cannot be seen into. */
export function mismatchOf(
  actual: unknown,
  expected: unknown,
  caller: string,
): Mismatch | undefined {
  const comparison = new Comparison();
  if (comparison.same(actual, expected)) return undefined;
  if (comparison.sealed) throw new TypeError(`${caller} cannot see into ${comparison.sealed}`);
  // A date's own text leaves out its milliseconds.
  const [found, wanted] = [actual, expected].map(
    (value) => (kindOf(value) === "Date" && (value as Date).toJSON()) || comparison.describe(value),
  );
  return { found: found === wanted ? "another value that reads the same" : found, wanted };
}

/**
 * Stops the cell, and so the build, unless the two values hold the same all the way down. Sets and
 * Maps have no order. What cannot be seen into, such as a promise, equals only itself.
 */
export function assertEqual(actual: unknown, expected: unknown): void {
  const mismatch = mismatchOf(actual, expected, "assertEqual");
  if (mismatch) throw new Error(`expected ${mismatch.wanted}, but found ${mismatch.found}`);
}

/** Stops the cell unless the number is within `tolerance` of the one expected. */
export function assertClose(actual: number, expected: number, tolerance: number): void {
  if (Math.abs(actual - expected) <= tolerance) return;
  throw new Error(`expected ${expected} ± ${tolerance}, but found ${actual}`);
}
