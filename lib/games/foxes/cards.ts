import { literalOf, requireList, requireOneOf, requireWhole } from "../../math/checks.js";

/** The troughs' colours, in the order in which they are numbered from 0. */
export const COLOURS: readonly string[] = ["red", "blue", "green", "gold", "purple", "grey"];

export interface Card {
  readonly kind: "bird" | "thief" | "fox";
  /** Strength in a duel, and what a fox scores for eating it: 3 to 6, or −2 for a thief. */
  readonly value: number;
  /** The trough of the card's colour, from 0 to 5. */
  readonly trough: number;
}

/** The pieces in one trough, each worth 1, 2 or 3. */
export type Feed = readonly number[];

/** A card on the table, and who put it there. */
export interface Play {
  readonly player: number;
  readonly card: Card;
}

const THIEF = -2;

export function requireCard(card: Card, troughs: number = COLOURS.length): void {
  if (typeof card !== "object" || card === null) {
    throw new RangeError(`a card must come from bird, thief or fox, not ${literalOf(card)}`);
  }
  requireOneOf(card.kind, "a card's kind", ["bird", "thief", "fox"]);
  if (card.kind === "thief") requireOneOf(card.value, "a thief's value", [THIEF]);
  else requireWhole(card.value, `a ${card.kind}'s value`, 3, 6);
  requireWhole(card.trough, "a card's trough", 0, troughs - 1);
}

export function requireTroughs(troughs: readonly Feed[]): void {
  requireList(troughs, "troughs", 1);
  requireWhole(troughs.length, "the number of troughs", 1, COLOURS.length);
  for (const feed of troughs) {
    requireList(feed, "a trough's feed");
    for (const piece of feed) requireWhole(piece, "a piece of feed", 1, 3);
  }
}

function checked(card: Card): Card {
  requireCard(card);
  return card;
}

/** A bird of value 3 to 6, which comes for the feed. */
export function bird(value: number, trough = 0): Card {
  return checked({ kind: "bird", value, trough });
}

/** A thief, which takes everything when alone and one small piece in company. */
export function thief(trough = 0): Card {
  return checked({ kind: "thief", value: THIEF, trough });
}

/** A fox of value 3 to 6, which comes for the birds. */
export function fox(value: number, trough = 0): Card {
  return checked({ kind: "fox", value, trough });
}

export function cardName({ kind, value, trough }: Card): string {
  return `${COLOURS[trough]} ${kind}${kind === "thief" ? "" : ` ${value}`}`;
}
