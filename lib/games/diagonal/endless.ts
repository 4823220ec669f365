import { literalOf, requireWhole } from "../../math/checks.js";
import { range } from "../../math/lists.js";
import { type Mark, opposite, requireMark } from "./rows.js";

/** An endless row: the mark, "X" or "O", in square 1, 2, 3, … */
export type Sequence = (square: number) => string;

/** An endless list of endless rows. Rows and squares are both counted from 1. */
export type List = (row: number, square: number) => string;

function requireFunction(given: unknown, name: string): void {
  if (typeof given === "function") return;
  throw new RangeError(`${name} must be a function that gives "X" or "O", not ${literalOf(given)}`);
}

function checked(mark: string, name: string): Mark {
  requireMark(mark, name);
  return mark;
}

/** The sequence that differs from row n in square n, and so is not on the list. */
export function dodgeList(list: List): Sequence {
  requireFunction(list, "the list");
  return (square) => {
    requireWhole(square, "square", 1);
    return opposite(checked(list(square, square), `row ${square}, square ${square}`));
  };
}

/** The list with this sequence as row 1, and every other row one further down. */
export function prepend(sequence: Sequence, list: List): List {
  requireFunction(sequence, "the sequence");
  requireFunction(list, "the list");
  return (row, square) => (row === 1 ? sequence(square) : list(row - 1, square));
}

/** The first squares of a sequence, as a string. */
export function opening(sequence: Sequence, length: number): string {
  requireFunction(sequence, "the sequence");
  requireWhole(length, "length", 0, 10_000_000);
  return range(length)
    .map((at) => checked(sequence(at + 1), `square ${at + 1}`))
    .join("");
}

/** The top left of a list, as a square grid. */
export function corner(list: List, size: number): string[] {
  requireFunction(list, "the list");
  requireWhole(size, "size", 1, 10_000);
  return range(size).map((at) =>
    opening((square) => checked(list(at + 1, square), `row ${at + 1}, square ${square}`), size),
  );
}
