import { type Random, requireRandom } from "../../math/random.js";
import { type Mark, opposite } from "./rows.js";
import { matching, type Position, play, type Side, turn } from "./rules.js";

function requireTurn(position: Position, side: Side): void {
  const next = turn(position);
  if (next === side) return;
  throw new RangeError(
    `${side} cannot move: ${next ? `it is ${next}'s turn` : "the game is over"}`,
  );
}

/** A mark chosen by tossing a coin. */
export function coinFlip(random: Random): Mark {
  requireRandom(random);
  return random.pick(["X", "O"] as const);
}

/** B's best play: the opposite of the diagonal, unless the other mark leaves fewer rows matching. */
export function bestSquare(position: Position): Mark {
  requireTurn(position, "B");
  const at = position.answer.length;
  const dodging = opposite(position.rows[at][at]);
  const left = (mark: Mark): number => matching(play(position, mark)).length;
  return left(opposite(dodging)) < left(dodging) ? opposite(dodging) : dodging;
}

/**
 * A's best play: copy B's squares, then cover the mark that a row still matching does not. Squares
 * that make no difference are O, or random when a generator is given.
 */
export function bestRow(position: Position, random?: Random): string {
  requireTurn(position, "A");
  const { size, rows, answer } = position;
  const survivor = matching(position).at(0);
  let row = survivor === undefined ? answer : answer + opposite(rows[survivor][answer.length]);
  while (row.length < size) row += random ? coinFlip(random) : "O";
  return row;
}

/** Who wins from here if both play their best. */
export function favoured(position: Position): Side {
  const settled = turn(position) === "B" ? play(position, bestSquare(position)) : position;
  return matching(settled).length > 0 ? "A" : "B";
}
