import { literalOf, refuse, requireList, requireWhole } from "../../math/checks.js";
import { type Exact, type Rational, rational } from "../../math/rational.js";

export type Side = "A" | "B";

/** A fraction, a whole number, or a text such as "3/5" or "0.25". */
export type Point = Exact | string;

/** The points chosen so far: a₁, b₁, a₂, b₂, … A game begins with `[]`. */
export type Position = readonly Rational[];

/** The open interval between A's wall and B's. */
export interface Gap {
  low: Rational;
  high: Rational;
}

/** What the player about to move is faced with. Rounds are counted from 1. */
export interface Turn extends Gap {
  side: Side;
  round: number;
}

export type Player = (turn: Turn) => Point;

/** The walls as fractions, however they were written. */
export function wallsOf(gap: Gap): Gap {
  if (gap?.low === undefined || gap.high === undefined)
    refuse("the gap", "{ low, high }, as turn(position) gives", gap);
  return { low: rational(gap.low), high: rational(gap.high) };
}

export function turn(position: Position): Turn {
  requireList(position, "the position");
  const rounds = Math.floor(position.length / 2);
  const low = rational(position[2 * Math.ceil(position.length / 2) - 2] ?? 0);
  const high = rational(position[2 * rounds - 1] ?? 1);
  if (low.compare(high) >= 0)
    throw new RangeError(`the position must keep A's wall below B's, not ${low} and ${high}`);
  return { side: position.length % 2 === 0 ? "A" : "B", round: rounds + 1, low, high };
}

/** Whether the point is strictly between the walls, and so a legal move. */
export function isInside(point: Point, gap: Gap): boolean {
  const { low, high } = wallsOf(gap);
  const exact = rational(point);
  return exact.compare(low) > 0 && exact.compare(high) < 0;
}

function legal(point: Point, now: Turn): Rational {
  if (point !== undefined && isInside(point, now)) return rational(point);
  const { side, round, low, high } = now;
  throw new RangeError(
    `in round ${round}, ${side} must pick a point strictly between ${low} and ${high}, not ${point}`,
  );
}

/** The position after the player to move has brought their wall to this point. */
export function play(position: Position, point: Point): Position {
  return [...position, legal(point, turn(position))];
}

/** The first rounds of the endless game between two players. */
export function playRounds(a: Player, b: Player, rounds: number): Position {
  for (const player of [a, b]) {
    if (typeof player === "function") continue;
    throw new RangeError(
      `a player must be a function from a turn to a point, not ${literalOf(player)}`,
    );
  }
  requireWhole(rounds, "rounds", 0, 1_000_000);
  const position: Rational[] = [];
  while (position.length < 2 * rounds) {
    const player = position.length % 2 === 0 ? a : b;
    position.push(legal(player(turn(position)), turn(position)));
  }
  return position;
}
