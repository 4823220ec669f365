import { expect, test } from "vitest";
import {
  bot,
  bots,
  duelChances,
  equilibria,
  newGame,
  playGame,
  race,
  toMove,
  viewOf,
  yardFigure,
} from "../../../lib/games/foxes/index.js";
import { range } from "../../../lib/math/index.js";
import { accepts, refuses } from "../../support/slips.js";

const pair = [bots.mixer, bots.random];

refuses([
  [() => playGame(pair, 7), "options must be an object like { players,"],
  [() => race(pair, 2, "seed"), 'not "seed"'],
  [() => race(pair, 1e9), "games must be a whole number from 2 to 1000000,"],
  [() => bot({ appeal: () => [], mix: true }), '"appeal", "mixes", "nerve", not "mix"'],
  [() => bot(() => []), "{ appeal, mixes, nerve }, not a function"],
  [() => toMove(viewOf(newGame(), 0)), "the game must be a Game from newGame or play"],
  [() => equilibria({ row: [[1, 2]], column: ["12"] }), 'column[0] must be an array, not "12"'],
]);

accepts([
  [() => duelChances(Uint8Array.of(4, 4)).join(), "1/2,1/2"],
  [() => yardFigure([Uint8Array.of(1, 3)], []), yardFigure([[1, 3]], [])],
  [() => newGame(newGame({ players: 3 }).rules).hands.length, 3],
]);

test("a share of wins has an interval of some width within 0 to 1, however few the games", () => {
  const shares = range(8).flatMap((seed) => race(pair, 3, { seed }).map(({ wins }) => wins));
  expect(shares.map(({ value }) => value)).toEqual(expect.arrayContaining([0, 1 / 3, 1]));
  for (const { low, value, high } of shares) {
    expect([0, low, value, high, 1].sort((p, q) => p - q)).toEqual([0, low, value, high, 1]);
    expect(high - low).toBeGreaterThan(0.5);
  }
});
