import { literalOf, refuse, requireList, requireNumber, requireWhole } from "./checks.js";
import { requireCountAlone } from "./lists.js";

/** A repeatable stream of random choices. It is for games and simulations, not for cryptography. */
export interface Random {
  /** A number from 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from 0 to n − 1, each exactly as likely as the others. */
  int(n: number): number;
  /** One of the items. */
  pick<T>(items: readonly T[]): T;
  /** A copy of the items in a random order. */
  shuffle<T>(items: readonly T[]): T[];
  /** An index, with a chance in proportion to its weight. */
  weighted(weights: readonly number[]): number;
  /** A new, independent stream: drawing from either leaves the other as it was. */
  fork(): Random;
}

export function requireRandom(random: Random): void {
  if (typeof random?.next !== "function")
    refuse("random", "a seeded stream, such as seeded(1) from playproof/math", random);
}

const TWO_32 = 2 ** 32;
const TWO_53 = 2 ** 53;

/**
 * The next 32 bits of Chris Doty-Humphrey's sfc32 generator. Integer operations alone, so every
 * engine agrees; the last word of the state is a counter, so no seed has a short cycle.
 */
function step(state: Int32Array): number {
  const b = state[1];
  const c = state[2];
  const bits = (state[0] + b + state[3]++) | 0;
  state[0] = b ^ (b >>> 9);
  state[1] = c + (c << 3);
  state[2] = ((c << 21) | (c >>> 11)) + bits;
  return bits >>> 0;
}

/** Steps until a change in any one bit has spread through the state. */
function stir(state: Int32Array): Int32Array {
  for (let round = 0; round < 12; round++) step(state);
  return state;
}

function bits53(state: Int32Array): number {
  return (step(state) >>> 11) * TWO_32 + step(state);
}

/** Both branches draw again on the few values that would favour some results over others. */
function below(state: Int32Array, n: number): number {
  // Lemire's method needs no division, but its product is exact only up to 2^53.
  if (n <= 2 ** 21) {
    let bits = step(state);
    while (Math.imul(bits, n) >>> 0 < n && Math.imul(bits, n) >>> 0 < TWO_32 % n) {
      bits = step(state);
    }
    return ((bits * n) / TWO_32) | 0;
  }
  const fair = TWO_53 - (TWO_53 % n);
  let bits = bits53(state);
  while (bits >= fair) bits = bits53(state);
  return bits % n;
}

function indexByWeight(state: Int32Array, weights: readonly number[]): number {
  requireList(weights, "weights", 1);
  let total = 0;
  for (const weight of weights) {
    requireNumber(weight, "each weight", 0);
    total += weight;
  }
  if (total === 0 || total === Infinity) {
    throw new RangeError(`weights must add up to a finite number above 0, not ${total}`);
  }
  const target = (bits53(state) / TWO_53) * total;
  let index = 0;
  // Stopping at the total keeps rounding from carrying the choice on to a last weight of 0.
  for (let passed = weights[0]; passed <= target && passed < total; ) passed += weights[++index];
  return index;
}

function stream(state: Int32Array): Random {
  return {
    next: () => bits53(state) / TWO_53,
    int(n, to?: unknown, list?: unknown) {
      if (to !== undefined) requireCountAlone(n, to, list);
      requireWhole(n, "n", 1);
      return below(state, n);
    },
    pick(items) {
      requireList(items, "items", 1);
      return items[below(state, items.length)];
    },
    shuffle(items) {
      requireList(items, "items");
      const copy = items.slice();
      for (let last = copy.length - 1; last > 0; last--) {
        const chosen = below(state, last + 1);
        const item = copy[chosen];
        copy[chosen] = copy[last];
        copy[last] = item;
      }
      return copy;
    },
    weighted: (weights) => indexByWeight(state, weights),
    fork: () => stream(stir(Int32Array.of(step(state), step(state), step(state), 1))),
  };
}

/**
 * The stream that belongs to a seed: the same on every machine, and unrelated to the stream of any
 * other seed. A number and its text, 7 and "7", are the same seed.
 */
export function seeded(seed: number | string): Random {
  if (typeof seed !== "string" && !Number.isFinite(seed)) {
    throw new RangeError(`seed must be a finite number or a string, not ${literalOf(seed)}`);
  }
  const text = String(seed);
  const state = stir(Int32Array.of(0, 0, text.length, 1));
  for (let at = 0; at < text.length; at++) {
    state[0] ^= text.charCodeAt(at);
    stir(state);
  }
  return stream(state);
}
