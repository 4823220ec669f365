import {
  fates,
  fractions,
  listOf,
  midpoint,
  shutOut,
  simplestInside,
  turn,
  wallsFigure,
} from "../../../lib/games/intervals/index.js";
import { rational } from "../../../lib/math/index.js";
import { accepts, refuses } from "../../support/slips.js";

refuses([
  [() => turn([rational(3, 4), rational(1, 2)]), "A's wall below B's, not 3/4 and 1/2"],
  [() => turn([0.25]), "not 0.25"],
  [() => midpoint([]), "the gap must be { low, high }"],
  [() => wallsFigure([], { zoomed: true }), '"zoom", "star", "caption", not "zoomed"'],
  [() => fates([], fractions, 1e9), "count must be a whole number from 0 to 1000000,"],
]);

accepts([
  [() => midpoint({ low: 0, high: "1/2" }), rational(1, 4)],
  [() => simplestInside({ low: "0.3", high: "0.4" }), rational(1, 3)],
  [() => shutOut(["1/4", "1/2"], "3/4"), { round: 1, by: "B", wall: rational(1, 2) }],
  [() => listOf(Uint8Array.of(0, 1))(2), rational(1)],
  [() => [[], []].map(wallsFigure)[1], wallsFigure([])],
]);
