import { requireWhole } from "../../math/checks.js";
import { range } from "../../math/lists.js";
import {
  type Bids,
  outcomeOf,
  profitIn,
  type Rule,
  requireAmounts,
  requireSetting,
} from "./rules.js";

/** A bidder who would do better by changing their bid, while the others keep theirs. */
export interface Deviation {
  bidder: number;
  value: number;
  /** Everyone's bids before the change. */
  bids: number[];
  betterBid: number;
  /** The bidder's profit before the change, and after it. */
  before: number;
  after: number;
}

export interface Grid {
  bidders: number;
  /** The amounts to try, as values and as bids. */
  amounts: Bids;
}

const MOST_AMOUNTS = 300;
const MOST_AUCTIONS = 100_000;

/** A gain so small beside the sums at stake that it may be only rounding does not count. */
function beats(before: number, after: number, stake: number, best?: Deviation): boolean {
  const noise = 1e-12 * Math.max(stake, Math.abs(before), Math.abs(after));
  return after - before > (best ? best.after - best.before : 0) + noise;
}

function requireGrid(grid: Grid): void {
  requireSetting(grid, "the grid", ["bidders", "amounts"]);
  const { bidders, amounts } = grid;
  requireWhole(bidders, "bidders", 1, 16);
  requireAmounts(amounts, "amounts");
  requireWhole(new Set(amounts).size, "the number of different amounts", 2, MOST_AMOUNTS);
  if (amounts.length ** bidders > MOST_AUCTIONS) {
    throw new RangeError(
      `${bidders} bidders and ${amounts.length} amounts make more than ${MOST_AUCTIONS} auctions; use fewer`,
    );
  }
}

/**
 * Tries every bidder, value, false bid and set of rival bids on the grid. Returns the lie that
 * gains most, or undefined when bidding one's value is never beaten.
 */
export function findProfitableLie(rule: Rule, grid: Grid): Deviation | undefined {
  requireGrid(grid);
  const { bidders, amounts } = grid;
  // An auction's number, written in base amounts.length, has one digit for each bidder's bid.
  const places = range(bidders).map((bidder) => amounts.length ** bidder);
  const digit = (auction: number, place: number) => Math.floor(auction / place) % amounts.length;
  const bidsIn = (auction: number) => places.map((place) => amounts[digit(auction, place)]);
  const outcomes = range(amounts.length ** bidders).map((at) => outcomeOf(rule, bidsIn(at)));

  let best: Deviation | undefined;
  places.forEach((place, bidder) => {
    outcomes.forEach((honest, auction) => {
      const truth = digit(auction, place);
      const value = amounts[truth];
      const before = profitIn(honest, value, bidder);
      amounts.forEach((betterBid, lie) => {
        const after = profitIn(outcomes[auction + (lie - truth) * place], value, bidder);
        if (!beats(before, after, value * honest.gets[bidder], best)) return;
        best = { bidder, value, bids: bidsIn(auction), betterBid, before, after };
      });
    });
  });
  return best;
}

/**
 * The change of one bid to one of `amounts` that gains most, or undefined when there is none:
 * the bids are then an equilibrium for bidders with these values.
 */
export function findBetterBid(
  rule: Rule,
  setting: { values: Bids; bids: Bids; amounts: Bids },
): Deviation | undefined {
  requireSetting(setting, "the setting", ["values", "bids", "amounts"]);
  const { values, bids, amounts } = setting;
  requireAmounts(values, "values");
  requireAmounts(amounts, "amounts");
  const standing = outcomeOf(rule, bids);
  if (values.length !== bids.length) {
    throw new RangeError(`${values.length} values need as many bids, not ${bids.length}`);
  }
  let best: Deviation | undefined;
  values.forEach((value, bidder) => {
    const before = profitIn(standing, value, bidder);
    for (const betterBid of amounts) {
      const changed = [...bids].map((bid, at) => (at === bidder ? betterBid : bid));
      const after = profitIn(outcomeOf(rule, changed), value, bidder);
      if (!beats(before, after, value * standing.gets[bidder], best)) continue;
      best = { bidder, value, bids: [...bids], betterBid, before, after };
    }
  });
  return best;
}
