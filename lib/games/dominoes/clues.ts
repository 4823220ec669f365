import { requireWhole } from "../../math/checks.js";
import { range } from "../../math/lists.js";
import { HAND_SIZE, requireView, type View } from "./rules.js";
import { fits, placeOf, TILES, type Tile } from "./tiles.js";

/** The tiles that are neither on the table nor in the viewer's hand. */
export function unseen(view: View): Tile[] {
  requireView(view);
  const { hand, history } = view;
  const seen = TILES.map(() => false);
  for (const tile of hand) seen[placeOf(tile)] = true;
  for (const { move } of history) if (typeof move === "object") seen[placeOf(move.tile)] = true;
  return TILES.filter((_, place) => !seen[place]);
}

/**
 * A label for each of a player's face-down tiles, oldest first: the numbers that it cannot show,
 * because they were open while the player held it and was stuck.
 */
export function labels(view: View, player: number): number[][] {
  if (!view?.held) requireView(view);
  const { history, held } = view;
  requireWhole(player, "player", 0, held.length - 1);
  let backs = range(HAND_SIZE).map((): number[] => []);
  for (const { player: mover, move, ends } of history) {
    if (mover !== player) continue;
    if (typeof move === "object") {
      // Older labels hold all that newer ones do, so losing the oldest rules out nothing possible.
      const oldest = backs.findIndex((label) => !fits(move.tile, label));
      backs.splice(oldest, 1);
    } else {
      backs = backs.map((label) => [...new Set([...label, ...ends])].sort());
      if (move === "draw") backs.push([]);
    }
  }
  return backs;
}
