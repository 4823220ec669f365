import { describe, expect, it } from "vitest";
import {
  bird,
  fox,
  leaders,
  newGame,
  play,
  scores,
  thief,
  toMove,
} from "../../../lib/games/foxes/index.js";
import { tellTrough } from "../../../lib/games/foxes/story.js";

/** The game after each player has played their given cards, with this feed in the red trough. */
function revealed(feed, cards, options = {}) {
  const hands = cards.map((held) => [held].flat());
  const size = hands[0].length;
  const dealt = newGame({ players: hands.length, handSize: size, cardsPerRound: size, ...options });
  return hands.reduce(
    (game, hand, player) => play(game, { player, kind: "cards", cards: [...hand.keys()] }),
    { ...dealt, hands, troughs: [feed, [], [], [], [], []] },
  );
}
const elsewhere = fox(4, 5);
const then = (game, ...moves) =>
  moves.reduce((now, [player, kind, owners]) => play(now, { player, kind, owners }), game);

it.each([
  ["a lone bird", [1, 3], [bird(3), elsewhere], [4, 0], []],
  ["a lone thief", [2, 3], [thief(), elsewhere], [5, 0], []],
  ["a thief beside a bird", [1, 1, 3], [thief(), bird(3)], [1, 4], []],
  ["a thief with no small piece", [2, 3], [thief(), bird(3)], [0, 5], []],
  ["two thieves", [1, 1, 3], [thief(), thief()], [1, 1], [3]],
  ["a fox among birds", [1, 2], [fox(4), bird(6), bird(3), thief()], [7, 0, 0, 1], [2]],
  ["foxes with no prey", [2], [fox(4), fox(6)], [0, 0], [2]],
  ["birds with nothing left to claim", [1], [bird(3), bird(4), thief()], [0, 0, 1], []],
  [
    "one player's two birds",
    [2],
    [
      [bird(3), bird(4)],
      [elsewhere, elsewhere],
    ],
    [2, 0],
    [],
  ],
])("settles %s", (_, feed, cards, points, left) => {
  const game = revealed(feed, cards);
  expect(scores(game)).toEqual(points);
  expect(game.disputes).toEqual([]);
  // The next round has begun, and has added one piece.
  expect(game.troughs[0].slice(0, -1)).toEqual(left);
});

describe("a dispute", () => {
  const three = revealed([1, 2, 3], [bird(3), bird(6), bird(4)]);
  const offered = then(three, [1, "offer", [0, 2, 1]]);

  it("is split only once everyone agrees", () => {
    expect([toMove(three), toMove(offered)]).toEqual([[1], [2, 0]]);
    expect(scores(then(offered, [0, "accept"]))).toEqual([0, 0, 0]);
    const done = then(offered, [0, "accept"], [2, "accept"]);
    expect(scores(done)).toEqual([1, 3, 2]);
    expect(tellTrough(done.history[0], 0, ["You", "Ada", "Bo"])).toBe(
      "At red, your bird met Ada’s bird and Bo’s bird. A deal! Ada took 3. Bo took 2. You took 1.",
    );
  });

  it("gives each rival one offer, and then goes to the dice", () => {
    const second = then(offered, [2, "accept"], [0, "refuse"], [2, "offer", [2, 2, 2]]);
    expect(toMove(second)).toEqual([1, 0]);
    const done = then(second, [1, "refuse"], [0, "offer", [0, 0, 0]], [1, "refuse"]);
    const last = done.history[0].settlements[0].throws.at(-1);
    const [winner] = last.toSorted((p, q) => q.strength + q.die - p.strength - p.die);
    expect(scores(done).toSorted()).toEqual([0, 0, 6]);
    expect(leaders(done)).toEqual([winner.player]);
  });

  it("between foxes is over the prey, and is a duel if they may not bargain", () => {
    const cards = [fox(5), fox(4), bird(6), thief()];
    const shared = then(revealed([2], cards), [0, "offer", [0, 1]], [1, "accept"]);
    expect(scores(shared)).toEqual([6, -2, 0, 0]);
    expect(scores(revealed([2], cards, { foxesBargain: false })).toSorted()).toEqual([0, 0, 0, 4]);
  });

  it("may end level, and then the lead is shared", () => {
    const even = revealed([2, 2], [bird(4), bird(4)]);
    expect(leaders(then(even, [0, "offer", [0, 1]], [1, "accept"]))).toEqual([0, 1]);
  });

  const fresh = newGame({ cardsPerRound: 2 });
  it.each([
    [fresh, null, "a move must look like"],
    [fresh, { player: 4, kind: "cards", cards: [0, 1] }, "waiting for player 0 or 1 or 2 or 3"],
    [fresh, { player: 0, kind: "cards", cards: [0, 6] }, "from 0 to 5, not 6"],
    [fresh, { player: 0, kind: "cards", cards: [1, 1] }, "choose 2 different cards"],
    [fresh, { player: 0, kind: "duel" }, 'must be "cards"'],
    [three, { player: 0, kind: "duel" }, "waiting for player 1"],
    [three, { player: 1, kind: "accept" }, '"offer", "duel"'],
    [three, { player: 1, kind: "offer", owners: [1] }, "each of the 3 prizes"],
    [three, { player: 1, kind: "offer", owners: [1, 1, 5] }, "each owner"],
    [offered, { player: 0, kind: "offer", owners: [0, 0, 0] }, '"accept", "refuse", "duel"'],
  ])("or a fresh round refuses illegal move %#, and stays as it was", (game, move, reason) => {
    const before = structuredClone(game);
    expect(() => play(game, move)).toThrow(reason);
    expect(game).toEqual(before);
  });
});

it.each([
  [{ players: 7 }, "players must be a whole number from 2 to 6"],
  [{ player: 3 }, "each name in options must be one of"],
  [{ handSize: 1, cardsPerRound: 2 }, "cardsPerRound"],
  [{ players: 6, handSize: 11 }, "a deck of 60 cards cannot deal 6 hands of 11"],
  [{ deck: { birds: [2], thieves: 1, foxes: [] } }, "a bird's value"],
  [{ seed: Number.NaN }, "seed"],
])("refuses the options %j", (options, reason) => {
  expect(() => newGame(options)).toThrow(reason);
});
