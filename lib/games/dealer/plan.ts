import { requireFields, requireOneOf, requireWhole } from "../../math/checks.js";
import { indexOf, isMiss, isWon, type Pair, type Round } from "./rules.js";

/**
 * A's whole strategy, as a tree cut off at `losses` losses. A node's children are, in order: a win,
 * a spoilt round, a miss with B's bet 0 and a miss with B's bet 1. Only the leaves are stored, left
 * to right, each as the dealer's sequence that it covers. A node's bet is the bit of its first leaf.
 */
export interface Plan {
  rounds: number;
  losses: number;
  leaves: Int32Array;
}

/** `[left][spare]` is the number of leaves under a node with so many rounds left and losses to spare. */
export function leafCounts(rounds: number, losses: number): number[][] {
  const counts: number[][] = [new Array(losses + 1).fill(1)];
  while (counts.length <= rounds) {
    const below = counts[counts.length - 1];
    counts.push(below.map((same, spare) => same + 3 * (below[spare - 1] ?? 0)));
  }
  return counts;
}

function branchOf(round: Round): number {
  if (isWon(round)) return 0;
  return isMiss(round) ? 2 + round.b : 1;
}

/** A walks down the tree. B picks a leaf that covers the dealer's sequence, and steers A to it. */
export function pairOf(plan: Plan): Pair {
  requireFields(plan, "the plan", ["rounds", "losses", "leaves"]);
  const { rounds, losses, leaves } = plan;
  requireWhole(rounds, "the plan's rounds", 0, 24);
  requireWhole(losses, "the plan's losses", 0, 24);
  const counts = leafCounts(rounds, losses);
  requireOneOf(leaves?.length, "the number of the plan's leaves", [counts[rounds][losses]]);
  const leafFor = new Int32Array(2 ** rounds).fill(-1);
  for (let leaf = leaves.length - 1; leaf >= 0; leaf--) leafFor[leaves[leaf]] = leaf;
  if (leafFor.includes(-1)) {
    const uncovered = leafFor.indexOf(-1).toString(2).padStart(rounds, "0");
    throw new RangeError(`the plan must cover every sequence, but leaves out ${uncovered}`);
  }

  function nodeAfter(past: readonly Round[], length: number): { first: number; spare: number } {
    if (length !== rounds) throw new RangeError(`this plan is for ${rounds} rounds, not ${length}`);
    let [first, spare] = [0, losses];
    for (let at = 0; at < past.length; at++) {
      const branch = branchOf(past[at]);
      if (branch === 0) continue;
      if (spare === 0) throw new RangeError(`this plan ends after ${losses} losses`);
      const below = counts[rounds - 1 - at];
      first += below[spare] + (branch - 1) * below[spare - 1];
      spare--;
    }
    return { first, spare };
  }
  return {
    a: (past, length) => (leaves[nodeAfter(past, length).first] >> (rounds - 1 - past.length)) & 1,
    b(sequence, past, aBet) {
      const { first, spare } = nodeAfter(past, sequence.length);
      const below = counts[rounds - 1 - past.length];
      const beyondWin = leafFor[indexOf(sequence)] - first - below[spare];
      if (beyondWin < 0) return aBet;
      return [1 - aBet, 0, 1][Math.floor(beyondWin / below[spare - 1])];
    },
  };
}
