import { refuse, requireFunction, requireWhole } from "../../math/checks.js";
import { requireMark, requireRow } from "./rows.js";

export type Side = "A" | "B";

/** A game so far. Begin with `newGame` and go on with `play`. */
export interface Position {
  readonly size: number;
  /** The rows that A has written. */
  readonly rows: readonly string[];
  /** The squares that B has written. */
  readonly answer: string;
}

/** Gives a whole row when playing A, and one mark when playing B. */
export type Player = (position: Position) => string;

export function newGame(size = 6): Position {
  requireWhole(size, "size", 1, 10_000_000);
  return { size, rows: [], answer: "" };
}

export function requirePosition(position: Position): void {
  if (!position?.rows || typeof position.answer !== "string")
    refuse("the position", "{ size, rows, answer }, from newGame or play", position);
}

/** Who is to move: nobody once the game is over. */
export function turn(position: Position): Side | undefined {
  requirePosition(position);
  const { size, rows, answer } = position;
  requireWhole(size, "size", 0);
  if (answer.length === size) return undefined;
  return rows.length === answer.length ? "A" : "B";
}

/** The position after A's next row or B's next mark. */
export function play(position: Position, move: string): Position {
  const side = turn(position);
  const { size, rows, answer } = position;
  if (!side) throw new RangeError(`the game is over: all ${size} turns have been played`);
  if (side === "A") {
    requireRow(move, `A's row ${rows.length + 1}`, size);
    return { size, rows: [...rows, move], answer };
  }
  requireMark(move, `B's square ${answer.length + 1}`);
  return { size, rows, answer: answer + move };
}

/** The indices of A's rows that agree with all that B has written. */
export function matching(position: Position): number[] {
  requirePosition(position);
  const { rows, answer } = position;
  return rows.flatMap((row, at) => (row.startsWith(answer) ? [at] : []));
}

/** A if some row equals B's, B if none does, and nobody before the end. */
export function winner(position: Position): Side | undefined {
  if (turn(position)) return undefined;
  return matching(position).length > 0 ? "A" : "B";
}

/** Lets two players finish the game. */
export function playOut(start: Position, a: Player, b: Player): Position {
  requireFunction(a, "player A");
  requireFunction(b, "player B");
  let position = start;
  for (let side = turn(position); side; side = turn(position)) {
    position = play(position, (side === "A" ? a : b)(position));
  }
  return position;
}
