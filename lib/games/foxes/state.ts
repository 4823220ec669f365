import { refuse } from "../../math/checks.js";
import { range, sum } from "../../math/lists.js";
import { seeded } from "../../math/random.js";
import { type Card, COLOURS, type Feed, type Play } from "./cards.js";
import type { Throw } from "./duel.js";
import type { Contest, Taking } from "./meeting.js";
import { cardsOf, type Options, ROUNDS, type Rules, rulesOf } from "./options.js";

export type Action =
  /** Lay cards face down, named by their places in the hand, from 0. */
  | { readonly kind: "cards"; readonly cards: readonly number[] }
  /** Propose a split: for each prize, the player who gets it. */
  | { readonly kind: "offer"; readonly owners: readonly number[] }
  | { readonly kind: "accept" | "refuse" | "duel" };

export type Move = Action & { readonly player: number };

/** A contest under discussion. Each rival in turn may make one offer; after that, they duel. */
export interface Dispute extends Contest {
  /** Who refused each earlier offer. Its length is the place of the rival whose offer is next. */
  readonly refusals: readonly number[];
  readonly offer?: readonly number[];
  /** Who has agreed to the offer, starting with the player who made it. */
  readonly agreed: readonly number[];
}

export interface Settlement {
  readonly trough: number;
  /** Who ended the talking; nobody, when foxes may not bargain. */
  readonly by?: number;
  /** Each throw of the dice, or none when a split was agreed. */
  readonly throws: readonly (readonly Throw[])[];
}

/** The public record of a round, from the moment when its cards are turned over. */
export interface Round {
  /** The feed as it lay when the cards were chosen. */
  readonly troughs: readonly Feed[];
  readonly plays: readonly Play[];
  readonly takings: readonly Taking[];
  readonly settlements: readonly Settlement[];
}

/** A whole game, secrets included, as plain data. Players get a `View` of it instead. */
export interface Game {
  readonly rules: Rules;
  readonly seed: number | string;
  readonly moves: readonly Move[];
  readonly bag: Feed;
  readonly troughs: readonly Feed[];
  readonly pile: readonly Card[];
  readonly discards: readonly Card[];
  readonly hands: readonly (readonly Card[])[];
  readonly faceDown: readonly (readonly Card[])[];
  /** Still to be settled in this round, the first of them now. */
  readonly disputes: readonly Dispute[];
  readonly history: readonly Round[];
}

/** Adds a piece to every trough, and lets everyone draw back up. */
export function startRound(game: Game): Game {
  let [pile, discards] = [[...game.pile], game.discards];
  const hands = game.hands.map((held) => {
    const hand = [...held];
    while (hand.length < game.rules.handSize) {
      if (pile.length === 0) {
        pile = seeded(`${game.seed} shuffle ${game.history.length}`).shuffle(discards);
        discards = [];
      }
      hand.push(pile.pop() as Card);
    }
    return hand.sort((p, q) => p.trough - q.trough);
  });
  const troughs = game.troughs.map((feed, at) => [...feed, game.bag[at]]);
  return { ...game, pile, discards, hands, troughs, bag: game.bag.slice(troughs.length) };
}

/** A game dealt and ready for its first round. */
export function newGame(options: Options = {}): Game {
  const rules = rulesOf(options);
  const { seed = 1 } = options;
  const random = seeded(seed);
  return startRound({
    rules,
    seed,
    moves: [],
    bag: random.shuffle(range(ROUNDS * COLOURS.length).map((at) => 1 + (at % 3))),
    troughs: COLOURS.map(() => []),
    pile: random.shuffle(cardsOf(rules.deck)),
    discards: [],
    hands: range(rules.players).map(() => []),
    faceDown: range(rules.players).map(() => []),
    disputes: [],
    history: [],
  });
}

export function requireGame(game: Game): void {
  if (!game?.hands || !game.disputes) refuse("the game", "a Game from newGame or play", game);
}

export function isOver(game: Game): boolean {
  requireGame(game);
  return game.history.length === ROUNDS && game.disputes.length === 0;
}

/** The players who may move now, in any order. Nobody, once the game is over. */
export function toMove(game: Game): number[] {
  if (isOver(game)) return [];
  if (game.disputes.length === 0) {
    return range(game.rules.players).filter((player) => game.faceDown[player].length === 0);
  }
  const { rivals, refusals, offer, agreed } = game.disputes[0];
  if (!offer) return [rivals[refusals.length].player];
  return rivals.map(({ player }) => player).filter((player) => !agreed.includes(player));
}

export function pointsOf(player: number, takings: readonly Taking[]): number {
  return sum(takings.map((taking) => (taking.player === player ? sum(taking.prizes) : 0)));
}

/** Each player's total so far. */
export function scores(game: Pick<Game, "rules" | "history">): number[] {
  if (!game?.rules) refuse("the game", "a Game or a View", game);
  const { rules, history } = game;
  return range(rules.players).map((player) =>
    sum(history.map(({ takings }) => pointsOf(player, takings))),
  );
}

/** The players with the highest total: at the end, those who share the win. */
export function leaders(game: Game): number[] {
  const totals = scores(game);
  return range(totals.length).filter((player) => totals[player] === Math.max(...totals));
}
