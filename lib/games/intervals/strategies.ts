import { requireFunction } from "../../math/checks.js";
import { type Rational, rational } from "../../math/rational.js";
import { type List, memberAt } from "./lists.js";
import { type Gap, isInside, type Player, type Point, wallsOf } from "./rules.js";

/** The middle of the gap. It also serves as a player, for either side. */
export function midpoint(gap: Gap): Rational {
  const { low, high } = wallsOf(gap);
  return low.add(high).div(2);
}

/** Either side: move halfway to the target while it is inside, and to the midpoint after that. */
export function towards(target: Point): Player {
  const goal = rational(target);
  return (turn) => {
    if (!isInside(goal, turn)) return midpoint(turn);
    return midpoint(turn.side === "A" ? { ...turn, high: goal } : { ...turn, low: goal });
  };
}

/** An idle move for B that leaves the target inside, and in the middle of the gap if it can. */
export function spare(target: Rational): Player {
  return (turn) => {
    const halfway = rational(towards(target)(turn));
    const mirror = target.mul(2).sub(turn.low);
    return isInside(mirror, { low: turn.low, high: halfway }) && isInside(target, turn)
      ? mirror
      : halfway;
  };
}

/** B's winning strategy: in round n, play member n if that is legal, and `otherwise` if not. */
export function wallOff(list: List, otherwise: Player = midpoint): Player {
  requireFunction(otherwise, "otherwise");
  return (turn) => {
    const member = memberAt(list, turn.round);
    return member && isInside(member, turn) ? member : otherwise(turn);
  };
}

/** For A: close in on the target, first passing a member with which `wallOff` would cut it off. */
export function chase(target: Point, list: List): Player {
  const goal = rational(target);
  return (turn) => {
    const member = memberAt(list, turn.round);
    const inTheWay = member && isInside(goal, turn) && isInside(member, { ...turn, high: goal });
    return towards(goal)(inTheWay ? { ...turn, low: member } : turn);
  };
}
