import { literalOf, refuse, requireList, requireWhole } from "../../math/checks.js";

/** Zeros and ones, first round first. */
export type Bits = readonly number[];

/** A finished round: the two bets and the dealer's bit. */
export interface Round {
  readonly a: number;
  readonly b: number;
  readonly dealer: number;
}

/** What A and B agreed beforehand. Each is a plain function of what that player can see. */
export interface Pair {
  /** A sees the finished rounds, and knows how long the game is. */
  a(past: readonly Round[], rounds: number): number;
  /** B also sees the dealer's whole sequence, and the bet that A has just made. */
  b(sequence: Bits, past: readonly Round[], aBet: number): number;
}

/** The longest game whose sequences are all gone through, one by one. */
export const MOST_ROUNDS = 18;

export const isWon = ({ a, b, dealer }: Round): boolean => a === dealer && b === dealer;
export const isMiss = ({ a, dealer }: Round): boolean => a !== dealer;
/** A was right, and B threw the round away. */
export const isSpoilt = ({ a, b, dealer }: Round): boolean => a === dealer && b !== dealer;

export function requireGame(game: readonly Round[]): void {
  requireList(game, "the game");
  for (const round of game) {
    if (typeof round?.dealer !== "number")
      refuse("each round", "{ a, b, dealer }, as play gives", round);
  }
}

/** How many of these rounds the pair won. */
export function score(game: readonly Round[]): number {
  requireGame(game);
  return game.filter(isWon).length;
}

/** The commoner bit; 0 on a tie. */
export function majority(bits: Bits): number {
  requireList(bits, "bits");
  let lead = 0;
  for (const bit of bits)
    lead += bit === 1 ? 1 : bit === 0 ? -1 : refuse("each bit", "0 or 1", bit);
  return lead > 0 ? 1 : 0;
}

/** The sequence that is `index` in binary, first round leftmost. */
export function sequenceAt(index: number, rounds: number): number[] {
  requireWhole(rounds, "rounds", 1, 30);
  requireWhole(index, "index", 0, 2 ** rounds - 1);
  const bits: number[] = [];
  for (let place = rounds - 1; place >= 0; place--) bits.push((index >> place) & 1);
  return bits;
}

export function indexOf(sequence: Bits): number {
  return sequence.reduce((index, bit) => 2 * index + bit, 0);
}

function requireBit(bit: number, whose: string, at: number): void {
  if (bit === 0 || bit === 1) return;
  throw new RangeError(`${whose} in round ${at + 1} must be 0 or 1, not ${literalOf(bit)}`);
}

/** A checked copy of a sequence, which may be written as text such as "0110". */
export function bitsOf(sequence: Bits | string): number[] {
  const digit = (letter: string) => (/[01]/.test(letter) ? Number(letter) : letter);
  const bits = (typeof sequence === "string" ? Array.from(sequence, digit) : sequence) as Bits;
  requireList(bits, "the sequence", 1);
  for (let at = 0; at < bits.length; at++) requireBit(bits[at], "the dealer's bit", at);
  return Array.from(bits);
}

export function requirePair(pair: Pair): void {
  if (typeof pair?.a !== "function" || typeof pair.b !== "function")
    refuse("a pair", "an object with two functions, a and b", pair);
}

/** The referee: plays one game, handing each player a fresh copy of what that player may see. */
export function play(pair: Pair, sequence: Bits | string): Round[] {
  requirePair(pair);
  const bits = bitsOf(sequence);
  const game: Round[] = [];
  for (const dealer of bits) {
    const a = pair.a(game.slice(), bits.length);
    requireBit(a, "A's bet", game.length);
    const b = pair.b(bits.slice(), game.slice(), a);
    requireBit(b, "B's bet", game.length);
    game.push(Object.freeze({ a, b, dealer }));
  }
  return game;
}
