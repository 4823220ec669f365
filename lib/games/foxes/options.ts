import { requireList, requireOneOf, requireOptions, requireWhole } from "../../math/checks.js";
import { range } from "../../math/lists.js";
import { bird, type Card, COLOURS, fox, thief } from "./cards.js";

/** The cards of each colour. */
export interface Deck {
  readonly birds: readonly number[];
  readonly thieves: number;
  readonly foxes: readonly number[];
}

export interface Rules {
  /** From 2 to 6; 4 when left out. */
  readonly players: number;
  /** From 1 to 12; 6 when left out. */
  readonly handSize: number;
  /** 1 when left out. */
  readonly cardsPerRound: number;
  /** Whether foxes may share their prey, as they may when this is left out. */
  readonly foxesBargain: boolean;
  readonly deck: Deck;
}

export interface Options extends Partial<Rules> {
  /** Fixes the shuffles, the feed and the dice. */
  readonly seed?: number | string;
}

export const ROUNDS = 13;

const DECK: Deck = { birds: [3, 3, 4, 4, 5, 6], thieves: 1, foxes: [4, 5, 6] };
export const OPTIONS: readonly string[] = [
  "players",
  "handSize",
  "cardsPerRound",
  "foxesBargain",
  "deck",
  "seed",
];

export function cardsOf({ birds, thieves, foxes }: Deck): Card[] {
  return COLOURS.flatMap((_, trough) => [
    ...birds.map((value) => bird(value, trough)),
    ...range(thieves).map(() => thief(trough)),
    ...foxes.map((value) => fox(value, trough)),
  ]);
}

/** Checks the options and fills in the defaults. */
export function rulesOf(options: Options): Rules {
  requireOptions(options, OPTIONS);
  const { players = 4, handSize = 6, cardsPerRound = 1, foxesBargain = true } = options;
  const { birds, thieves, foxes } = options.deck ?? DECK;
  requireWhole(players, "players", 2, 6);
  requireWhole(handSize, "handSize", 1, 12);
  requireWhole(cardsPerRound, "cardsPerRound", 1, handSize);
  requireOneOf(foxesBargain, "foxesBargain", [true, false]);
  requireList(birds, "deck.birds");
  requireWhole(thieves, "deck.thieves", 0, 12);
  requireList(foxes, "deck.foxes");
  const deck = { birds: [...birds], thieves, foxes: [...foxes] };
  const size = cardsOf(deck).length;
  if (size < players * handSize) {
    throw new RangeError(`a deck of ${size} cards cannot deal ${players} hands of ${handSize}`);
  }
  return { players, handSize, cardsPerRound, foxesBargain, deck };
}
