import { requireWhole } from "../../math/checks.js";
import { range } from "../../math/lists.js";
import { type Rational, rational } from "../../math/rational.js";
import { type List, memberAt } from "./lists.js";
import { isInside, type Point, type Position, type Side, turn } from "./rules.js";

/** When and why a point stopped being a possible limit. */
export interface Exit {
  /** 0 for a point that was not strictly between 0 and 1 to begin with. */
  round: number;
  by: Side;
  /** Where that side's wall went: onto the point, or past it. */
  wall: Rational;
}

export interface Fate {
  place: number;
  member: Rational;
  /** Undefined while the member is still between the walls. */
  exit: Exit | undefined;
}

/** The first move that left this point outside the gap, if any has. */
export function shutOut(position: Position, point: Point): Exit | undefined {
  const exact = rational(point);
  if (isInside(exact, turn(position))) return undefined;
  if (exact.compare(0) <= 0) return { round: 0, by: "A", wall: rational(0) };
  if (exact.compare(1) >= 0) return { round: 0, by: "B", wall: rational(1) };
  const walls = Array.from(position, (wall) => rational(wall));
  const at = walls.findIndex((wall, move) =>
    move % 2 === 0 ? wall.compare(exact) >= 0 : wall.compare(exact) <= 0,
  );
  return { round: Math.floor(at / 2) + 1, by: at % 2 === 0 ? "A" : "B", wall: walls[at] };
}

/** What became of the list's first members: by default, one for each finished round. */
export function fates(
  position: Position,
  list: List,
  count: number = turn(position).round - 1,
): Fate[] {
  requireWhole(count, "count", 0, 1_000_000);
  return range(count).flatMap((at) => {
    const member = memberAt(list, at + 1);
    return member ? [{ place: at + 1, member, exit: shutOut(position, member) }] : [];
  });
}
