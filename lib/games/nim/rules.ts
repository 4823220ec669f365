import { literalOf, requireList, requireWhole } from "../../math/checks.js";
import { sum } from "../../math/lists.js";

/** A position: how many matches each heap holds, from 0 to 2^53 − 1. */
export type Heaps = readonly number[];

export interface Move {
  /** Which heap, counted from 0. */
  heap: number;
  /** How many matches to take from it: one or more. */
  take: number;
}

const MOST_MOVES = 1_000_000;

export function requireHeaps(heaps: Heaps): void {
  requireList(heaps, "heaps");
  const bad = heaps.findIndex((size) => !Number.isSafeInteger(size) || size < 0);
  if (bad >= 0) requireWhole(heaps[bad], `heaps[${bad}]`, 0);
}

/** Every legal move, by heap and then by matches taken. Refuses to list more than a million. */
export function moves(heaps: Heaps): Move[] {
  requireHeaps(heaps);
  if (sum(heaps) > MOST_MOVES) {
    throw new RangeError(
      `there is a move for every match, and at most ${MOST_MOVES} can be listed; ` +
        "winningMoves works on heaps of any size",
    );
  }
  const legal: Move[] = [];
  heaps.forEach((size, heap) => {
    for (let take = 1; take <= size; take++) legal.push({ heap, take });
  });
  return legal;
}

/** The heaps after a move. The heaps passed in stay as they were. */
export function play(heaps: Heaps, move: Move): number[] {
  requireMatches(heaps);
  if (typeof move !== "object" || move === null) {
    throw new RangeError(`a move must look like { heap: 0, take: 1 }, not ${literalOf(move)}`);
  }
  const { heap, take } = move;
  requireWhole(heap, "heap", 0, heaps.length - 1);
  if (heaps[heap] === 0) throw new RangeError(`heap ${heap} is empty: choose one with matches`);
  requireWhole(take, "take", 1, heaps[heap]);
  const after = [...heaps];
  after[heap] -= take;
  return after;
}

/** Whether the last match has gone, so that the player to move has lost. */
export function isOver(heaps: Heaps): boolean {
  requireHeaps(heaps);
  return heaps.every((size) => size === 0);
}

export function requireMatches(heaps: Heaps): void {
  if (isOver(heaps)) throw new RangeError("the game is over: there are no matches left to take");
}

/** Throws unless the heaps fit on a drawn board. */
export function requireBoard(heaps: Heaps): void {
  requireHeaps(heaps);
  if (heaps.length < 1 || heaps.length > 8 || heaps.some((heap) => heap > 63)) {
    throw new RangeError("a board holds from 1 to 8 heaps of at most 63 matches each");
  }
}
