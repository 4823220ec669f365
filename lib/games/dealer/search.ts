import { requireFunction, requireWhole } from "../../math/checks.js";
import { type Random, seeded } from "../../math/random.js";
import { winBound } from "./bound.js";
import { leafCounts, type Plan } from "./plan.js";

export const MOST_SEARCHED = 16;
export const DEFAULT_SEED = 1;

/** The lengths that the page offers: at each, the search beats the sections strategy. */
export const SEARCH_CHOICES: readonly number[] = [9, 12, 13, 16];

/** An attempt that cannot halve its uncovered sequences in this many sweeps seldom beats a new one. */
const PATIENCE = 40;

export interface SearchProgress {
  /** Passes over the tree so far, in all attempts together. */
  sweeps: number;
  restarts: number;
  /** The sequences that no leaf covers, each as the number that it spells. */
  uncovered: number[];
}

/** One attempt: a tree of bets, and a weight for each sequence that grows while it is uncovered. */
class Attempt {
  readonly leaves: Int32Array;
  private readonly counts: number[][];
  private readonly covers: Int32Array;
  private readonly weights: Int32Array;
  private coins = 1;

  constructor(
    private readonly rounds: number,
    private readonly losses: number,
    private readonly random: Random,
  ) {
    this.counts = leafCounts(rounds, losses);
    this.leaves = new Int32Array(this.counts[rounds][losses]);
    this.covers = new Int32Array(2 ** rounds);
    this.weights = new Int32Array(2 ** rounds).fill(1);
    this.grow(rounds, losses, 0, 0);
  }

  /** Tries a random half of the nodes, then returns the sequences still uncovered. */
  sweep(): number[] {
    this.visit(this.rounds, this.losses, 0);
    const uncovered: number[] = [];
    for (let sequence = 0; sequence < this.covers.length; sequence++) {
      if (this.covers[sequence] > 0) continue;
      uncovered.push(sequence);
      this.weights[sequence]++;
    }
    return uncovered;
  }

  /** One draw serves twenty tosses; the leading 1 marks where they end. */
  private toss(): number {
    if (this.coins === 1) this.coins = this.random.int(1 << 20) | (1 << 20);
    const coin = this.coins & 1;
    this.coins >>= 1;
    return coin;
  }

  private grow(left: number, spare: number, first: number, dealt: number): void {
    if (left === 0) {
      this.leaves[first] = dealt;
      this.covers[dealt]++;
      return;
    }
    const right = 2 * dealt + this.toss();
    this.grow(left - 1, spare, first, right);
    if (spare === 0) return;
    const below = this.counts[left - 1];
    for (let lost = 0; lost < 3; lost++) {
      const start = first + below[spare] + lost * below[spare - 1];
      this.grow(left - 1, spare - 1, start, lost === 0 ? right : right ^ 1);
    }
  }

  /** Flipping a bet flips that round in every leaf under it. Returns the gain in uncovered weight. */
  private flip(first: number, end: number, bit: number): number {
    const { leaves, covers, weights } = this;
    let gain = 0;
    for (let leaf = first; leaf < end; leaf++) {
      const before = leaves[leaf];
      const after = before ^ bit;
      leaves[leaf] = after;
      if (--covers[before] === 0) gain += weights[before];
      if (covers[after]++ === 0) gain -= weights[after];
    }
    return gain;
  }

  /** Goes through the nodes in the order of their leaves, which keeps memory access local. */
  private visit(depth: number, spare: number, first: number): void {
    for (let left = depth; left > 0; left--) {
      const end = first + this.counts[left][spare];
      const bit = 1 << (left - 1);
      if (this.toss() === 1 && this.flip(first, end, bit) > 0) this.flip(first, end, bit);
      if (spare === 0) continue;
      const size = this.counts[left - 1][spare - 1];
      for (let lost = 1; lost <= 3; lost++) this.visit(left - 1, spare - 1, end - lost * size);
    }
  }
}

function* attempts(rounds: number, random: Random): Generator<SearchProgress, Plan> {
  const losses = rounds - winBound(rounds);
  for (let sweeps = 0, restarts = 0; ; restarts++) {
    const attempt = new Attempt(rounds, losses, random);
    for (let record = Infinity, stalled = 0; stalled < PATIENCE; stalled++) {
      const uncovered = attempt.sweep();
      yield { sweeps: ++sweeps, restarts, uncovered };
      if (uncovered.length === 0) return { rounds, losses, leaves: attempt.leaves };
      if (2 * uncovered.length <= record) [record, stalled] = [uncovered.length, 0];
    }
  }
}

/**
 * Looks for a plan that meets `winBound(rounds)`, by flipping A's bets at random. It yields after
 * each sweep, so the caller can show progress or give up, and returns the plan.
 */
export function search(
  rounds: number,
  seed: number | string = DEFAULT_SEED,
): Generator<SearchProgress, Plan> {
  requireWhole(rounds, "rounds", 1, MOST_SEARCHED);
  return attempts(rounds, seeded(seed));
}

/** Runs `search` to its end, reporting each sweep to `watch`. */
export function findPlan(
  rounds: number,
  seed: number | string = DEFAULT_SEED,
  watch?: (progress: SearchProgress) => void,
): Plan {
  if (watch) requireFunction(watch, "watch");
  const steps = search(rounds, seed);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    watch?.(step.value);
  }
}
