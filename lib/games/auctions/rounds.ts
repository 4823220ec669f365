import { refuse, requireFunction, requireList, requireWhole } from "../../math/checks.js";
import { type Bids, ranking } from "./rules.js";

/** All that is public in an auction of several rounds. Amounts are whole, so sums are exact. */
export interface Standing {
  bidders: number;
  increment: number;
  /** The last bid announced and who made it: 0 and nobody at the start. */
  price: number;
  leader?: number;
  over: boolean;
}

/** A bid, or undefined to pass. */
export type Offer = number | undefined;

/** What one bidder knows when asked for an offer. */
export interface RoundView {
  value: number;
  price: number;
  increment: number;
}

export type Raiser = (view: RoundView) => Offer;

const MOST_ROUNDS = 100_000;

export function startRounds(bidders: number, increment: number): Standing {
  requireWhole(bidders, "bidders", 1);
  requireWhole(increment, "increment", 1);
  return { bidders, increment, price: 0, over: false };
}

/** Announces the top offer, the earlier bidder's among equals. When all pass, the auction ends. */
export function playRound(standing: Standing, offers: readonly Offer[]): Standing {
  if (!standing?.increment) refuse("standing", "from startRounds or playRound", standing);
  const { bidders, increment, price, leader, over } = standing;
  if (over) throw new RangeError("the auction is over; no more rounds can be played");
  requireList(offers, "offers");
  if (offers.length !== bidders) {
    throw new RangeError(`${bidders} bidders must each bid or pass, but ${offers.length} did`);
  }
  const bids = Array.from(offers, (offer, bidder) => {
    if (offer === undefined) return 0;
    if (bidder === leader) throw new RangeError(`bidder ${bidder} leads, and so must pass`);
    requireWhole(offer, `bidder ${bidder}'s bid`, price + increment);
    return offer;
  });
  const [top] = ranking(bids);
  return bids[top] > 0
    ? { ...standing, leader: top, price: bids[top] }
    : { ...standing, over: true };
}

/** Raises by the least amount allowed, for as long as that stays within the bidder's value. */
export function creep(view: RoundView): Offer {
  const { value, price, increment } = view ?? {};
  if (typeof value !== "number" || !Number.isFinite(price + increment))
    refuse("the view", "{ value, price, increment }, all numbers", view);
  return price + increment <= value ? price + increment : undefined;
}

/** Each bidder's offer, made from a view that holds no value but their own. */
export function offersOf(
  standing: Standing,
  values: Bids,
  raisers: readonly Raiser[] = [],
): Offer[] {
  const { price, increment, leader } = standing;
  return [...values].map((value, bidder) =>
    bidder === leader ? undefined : (raisers[bidder] ?? creep)({ value, price, increment }),
  );
}

/** The standing after each round of a whole auction. A bidder with no raiser given creeps. */
export function runRounds(
  values: Bids,
  increment: number,
  raisers: readonly Raiser[] = [],
): Standing[] {
  requireList(values, "values", 1);
  for (const [at, value] of values.entries()) requireWhole(value, `values[${at}]`, 0);
  requireList(raisers, "raisers");
  for (const [at, raiser] of raisers.entries()) requireFunction(raiser ?? creep, `raisers[${at}]`);
  const history: Standing[] = [];
  let standing = startRounds(values.length, increment);
  while (!standing.over) {
    if (history.length === MOST_ROUNDS) {
      throw new RangeError(
        `the bidding has not ended after ${MOST_ROUNDS} rounds; use a larger increment`,
      );
    }
    standing = playRound(standing, offersOf(standing, values, raisers));
    history.push(standing);
  }
  return history;
}
