import { literalOf, requireList, requireWhole } from "../../math/checks.js";
import { type Rational, rational } from "../../math/rational.js";

export type Mark = "X" | "O";

/** A square grid: n rows, each a string of n marks. */
export type Grid = readonly string[];

export function requireMark(mark: string, name: string): asserts mark is Mark {
  if (mark === "X" || mark === "O") return;
  throw new RangeError(`${name} must be "X" or "O", not ${literalOf(mark)}`);
}

export function requireRow(row: string, name: string, length?: number): void {
  if (typeof row !== "string" || /[^XO]/.test(row)) {
    throw new RangeError(`${name} must be a string of X and O, not ${literalOf(row)}`);
  }
  if (length !== undefined && row.length !== length) {
    throw new RangeError(`${name} must have ${length} marks, not ${row.length}`);
  }
}

export function requireGrid(grid: Grid): void {
  requireList(grid, "the grid", 1);
  for (let at = 0; at < grid.length; at++) {
    requireRow(grid[at], `row ${at + 1} of a square grid`, grid.length);
  }
}

/** X for O, and O for X. */
export function opposite(mark: string): Mark {
  requireMark(mark, "a mark");
  return mark === "X" ? "O" : "X";
}

/** The row with the square at this index changed. */
export function flip(row: string, at: number): string {
  return row.slice(0, at) + opposite(row[at]) + row.slice(at + 1);
}

/** The first square of the first row, the second of the second, and so on. */
export function diagonal(grid: Grid): string {
  requireGrid(grid);
  return grid.map((row, at) => row[at]).join("");
}

/** The opposite of the diagonal: a row that the grid does not hold. */
export function dodge(grid: Grid): string {
  return Array.from(diagonal(grid), opposite).join("");
}

/** All the rows of this length, up to 20, from OO…O to XX…X. */
export function allRows(length: number): string[] {
  requireWhole(length, "length", 0, 20);
  return length === 0 ? [""] : allRows(length - 1).flatMap((row) => [`${row}O`, `${row}X`]);
}

/** The row as the digits after the point, with 1 for X and 0 for O. */
export function rowValue(row: string, base: number): Rational {
  requireRow(row, "the row");
  requireWhole(base, "base", 2);
  const digits = [...row].reduce((sum, mark) => sum * BigInt(base) + BigInt(mark === "X"), 0n);
  return rational(digits, BigInt(base) ** BigInt(row.length));
}
