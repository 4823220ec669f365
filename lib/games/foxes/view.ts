import { requireWhole } from "../../math/checks.js";
import type { Card, Feed } from "./cards.js";
import type { Rules } from "./options.js";
import { type Dispute, type Game, type Round, requireGame } from "./state.js";

/** All that one player can see: no other hand, no face-down card, no pile, bag or seed. */
export interface View {
  readonly player: number;
  readonly rules: Rules;
  readonly hand: readonly Card[];
  readonly troughs: readonly Feed[];
  readonly history: readonly Round[];
  /** The dispute being settled now, if there is one. */
  readonly dispute?: Dispute;
}

function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value) as object)) frozen(part);
  }
  return value;
}

/** A player's view. It is frozen all the way down, so a bot cannot move the feed. */
export function viewOf(game: Game, player: number): View {
  requireGame(game);
  const { rules, hands, troughs, history, disputes } = game;
  requireWhole(player, "player", 0, rules.players - 1);
  return frozen({ player, rules, hand: hands[player], troughs, history, dispute: disputes[0] });
}
