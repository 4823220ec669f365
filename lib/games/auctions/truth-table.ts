import type { Display } from "../../display/mime.js";
import { table } from "../../display/table.js";
import { requireNumber } from "../../math/checks.js";
import { profit, type Rule, requireSetting } from "./rules.js";

/** Your value, and a false bid on each side of it. */
export interface ThreeBids {
  under: number;
  value: number;
  over: number;
}

export interface TruthRow {
  /** Where the top rival bid falls, in words. */
  place: string;
  rival: number;
  /** Your profit from bidding under your value, at it and over it. */
  profits: number[];
}

/** A row for each place that the top rival bid can fall, ties included. You are bidder 0. */
export function truthRows(rule: Rule, bids: ThreeBids): TruthRow[] {
  requireSetting(bids, "the bids", ["under", "value", "over"]);
  const { under, value, over } = bids;
  for (const [name, bid] of Object.entries({ under, value, over })) requireNumber(bid, name, 0);
  if (!(under > 0 && under < value && value < over)) {
    throw new RangeError(
      `the bids must rise, 0 < under < value < over, not ${under}, ${value}, ${over}`,
    );
  }
  const places: [string, number][] = [
    ["below all", under / 2],
    ["tie", under],
    ["between", (under + value) / 2],
    ["tie", value],
    ["between", (value + over) / 2],
    ["tie", over],
    ["above all", over + (over - value) / 2],
  ];
  return places.map(([place, rival]) => ({
    place,
    rival,
    profits: [under, value, over].map((bid) => profit(rule, value, [bid, rival])),
  }));
}

/** An amount for people to read: a true minus sign, and none of the dust of rounding. */
export function money(amount: number): string {
  return String(Number(amount.toFixed(2))).replace("-", "−");
}

/** The same rows as a table, with each lie that does worse (▼) or better (▲) than truth marked. */
export function truthTable(rule: Rule, bids: ThreeBids): Display {
  const rows = truthRows(rule, bids).map(({ place, rival, profits }) => [
    `${money(rival)} (${place})`,
    ...profits.map((earned) => {
      if (money(earned) === money(profits[1])) return money(earned);
      const [mark, tone] = earned < profits[1] ? ["▼", "a"] : ["▲", "good"];
      return { value: `${mark} ${money(earned)}`, tone };
    }),
  ]);
  return table(
    ["Top rival bid", ...[bids.under, bids.value, bids.over].map((bid) => `Bid ${money(bid)}`)],
    rows,
    `Your profit when your value is ${money(bids.value)}. ▼ is worse than the truth, ▲ better.`,
  );
}
