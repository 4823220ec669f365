import { Comparison } from "./comparison.js";
import { kindOf } from "./describe.js";

/**
 * Stops the cell, and so the build, unless the two values hold the same all the way down. Sets and
 * Maps have no order. What cannot be seen into, such as a promise, equals only itself.
 */
export function assertEqual(actual: unknown, expected: unknown): void {
  const comparison = new Comparison();
  if (comparison.same(actual, expected)) return;
  if (comparison.sealed) throw new TypeError(`assertEqual cannot see into ${comparison.sealed}`);
  // A date's own text leaves out its milliseconds.
  const [found, wanted] = [actual, expected].map(
    (value) => (kindOf(value) === "Date" && (value as Date).toJSON()) || comparison.describe(value),
  );
  const other = found === wanted ? "another value that reads the same" : found;
  throw new Error(`expected ${wanted}, but found ${other}`);
}

/** Stops the cell unless the number is within `tolerance` of what the text says. */
export function assertClose(actual: number, expected: number, tolerance: number): void {
  if (Math.abs(actual - expected) <= tolerance) return;
  throw new Error(`expected ${expected} ± ${tolerance}, but found ${actual}`);
}
