import {
  expectedRevenue,
  findBetterBid,
  findProfitableLie,
  firstPrice,
  gsp,
  revenue,
  runRounds,
  saleFigure,
  secondPrice,
  simulateRevenue,
  slotsGame,
  truthRows,
  vcg,
} from "../../../lib/games/auctions/index.js";
import { rational, seeded } from "../../../lib/math/index.js";
import { accepts, refuses } from "../../support/slips.js";

const grid = { bidders: 2, amounts: [0, 1, 2] };
const trial = () => ({ bidders: 2, auctions: 2, random: seeded(1) });

refuses([
  [
    () => secondPrice([60, 45], { reserved: 50 }),
    'each name in options must be one of "reserve", "ties", not "reserved"',
  ],
  [() => secondPrice([60, 45], 50), "options must be an object like { reserve, ties }, not 50"],
  [() => firstPrice([60, 45], "lottery"), 'not "lottery"'],
  [
    () => firstPrice([60, 45], { ties: "random" }),
    'ties must be one of "earlier", "later", "lottery", not "random"',
  ],
  [
    () => secondPrice([60, rational(1, 2)]),
    "bids[1] must be a finite number, 0 or more, not the Rational 1/2",
  ],
  [() => findProfitableLie(secondPrice, { ...grid, reserve: 1 }), "reserve belongs to a rule"],
  [() => truthRows(secondPrice, [1, 2, 3]), "an object like { under, value, over }, not an array"],
  [
    () => simulateRevenue(firstPrice, { ...trial(), stratgy: () => 0 }),
    '"strategy", not "stratgy"',
  ],
  [() => saleFigure("second", [60, 45], 50), "{ reserve, caption }, not 50"],
  [() => saleFigure("second", [60, 60], { ties: "later" }), 'not "later"'],
  [() => runRounds([5, 6], 1, [3]), "raisers[0] must be a function, not 3"],
]);

accepts([
  [() => gsp([200, 100])(Uint8Array.of(10, 4, 2)).pays, [800, 200, 0]],
  [() => vcg(Uint8Array.of(200, 100))(Uint8Array.of(10, 4, 2)).pays, [600, 200, 0]],
  [
    () => secondPrice(Uint8Array.of(9, 9), { ties: "lottery" }),
    { gets: [0.5, 0.5], pays: [4.5, 4.5] },
  ],
  [
    () => revenue((bids) => ({ gets: [1], pays: bids.map((bid) => 3 * bid) }), Uint8Array.of(100)),
    300,
  ],
  [
    () =>
      findBetterBid(firstPrice, { values: [9, 1], bids: Uint8Array.of(9, 1), amounts: [1.5] })
        .after,
    7.5,
  ],
  [() => runRounds(Uint8Array.of(5, 3), 1), runRounds([5, 3], 1)],
  [() => saleFigure("second", Uint8Array.of(60, 45)), saleFigure("second", [60, 45])],
  [
    () => slotsGame("gsp", { clicks: Uint8Array.of(200, 100), values: Uint8Array.of(10, 4) }),
    slotsGame("gsp", { clicks: [200, 100], values: [10, 4] }),
  ],
  [
    () =>
      [
        [2, 0],
        [2, 0],
      ]
        .map(secondPrice)
        .map(({ pays }) => pays[0]),
    [0, 0],
  ],
  [() => [2, 3].map(expectedRevenue).join(), "1/3,1/2"],
  [() => secondPrice([60, 45], false).pays, [45, 0]],
  [() => findProfitableLie(secondPrice, { ...grid, ...trial() }), undefined],
  [() => simulateRevenue(secondPrice, { ...grid, ...trial() }).low, 0],
]);
