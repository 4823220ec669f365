import { requireList, requireWhole } from "../../math/checks.js";
import { range } from "../../math/lists.js";
import type { Random } from "../../math/random.js";
import { type Rational, rational } from "../../math/rational.js";
import type { Rival } from "./meeting.js";

export interface Throw extends Rival {
  readonly die: number;
}

/** Highest strength plus die wins; those who tie for the highest roll again. */
export function duel(
  rivals: readonly Rival[],
  random: Random,
): { winner: number; throws: Throw[][] } {
  const throws: Throw[][] = [];
  while (rivals.length > 1) {
    const thrown = rivals.map((rival) => ({ ...rival, die: 1 + random.int(6) }));
    const top = Math.max(...thrown.map(({ strength, die }) => strength + die));
    throws.push(thrown);
    rivals = thrown.filter(({ strength, die }) => strength + die === top);
  }
  return { winner: rivals[0].player, throws };
}

/** How many throws of all the dice leave exactly the `tied` strengths on top of the `beaten`. */
function waysToLead(tied: number[], beaten: number[]): number {
  let ways = 0;
  for (let top = Math.max(...tied) + 1; top <= Math.min(...tied) + 6; top++) {
    ways += beaten.reduce((count, strength) => {
      return count * Math.max(0, Math.min(6, top - strength - 1));
    }, 1);
  }
  return ways;
}

/** The chance that a card of strength `own` beats all the `others`. */
function chanceAgainst(own: number, others: number[], known: Map<string, Rational>): Rational {
  if (others.length === 0) return rational(1);
  const key = `${own} ${others}`;
  let chance = known.get(key);
  if (chance) return chance;
  let wins = rational(0);
  // Each subset of the others may tie with us. If all do, the throw simply does not count.
  for (const subset of range(2 ** others.length - 1)) {
    const tied = others.filter((_, at) => subset & (1 << at));
    const beaten = others.filter((_, at) => !(subset & (1 << at)));
    wins = wins.add(chanceAgainst(own, tied, known).mul(waysToLead([own, ...tied], beaten)));
  }
  chance = wins.div(6 ** (others.length + 1) - waysToLead([own, ...others], []));
  known.set(key, chance);
  return chance;
}

/** Each card's exact chance of winning a duel among up to six cards of these values. */
export function duelChances(strengths: readonly number[]): Rational[] {
  requireList(strengths, "strengths", 1);
  requireWhole(strengths.length, "the number of rivals", 1, 6);
  for (const strength of strengths) requireWhole(strength, "a card's value", 3, 6);
  const known = new Map<string, Rational>();
  return [...strengths].map((own, at) => {
    const others = strengths.filter((_, other) => other !== at);
    return chanceAgainst(own, others, known);
  });
}

export function chancesOf(rivals: readonly Rival[]): Rational[] {
  return duelChances(rivals.map(({ strength }) => strength));
}
