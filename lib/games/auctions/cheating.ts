import { requireList, requireNumber, requireWhole } from "../../math/checks.js";
import { type Bids, outcomeOf, type Rule, ranking, requireAmounts } from "./rules.js";

/** Everyone bids their value, except that in the ring only the keenest member does; the rest bid 0. */
export function ringBids(values: Bids, members: readonly number[]): number[] {
  requireAmounts(values, "values");
  requireList(members, "members");
  for (const member of members) requireWhole(member, "each member", 0, values.length - 1);
  const keenest = ranking(values).find((bidder) => members.includes(bidder));
  return [...values].map((value, at) => (at === keenest || !members.includes(at) ? value : 0));
}

/**
 * The auction that the real bidders face when the seller's friend bids last: a fixed amount, or a
 * function of their bids if the seller peeks. What the shill wins stays unsold, and earns nothing.
 */
export function withShill(rule: Rule, shill: number | ((bids: Bids) => number)): Rule {
  if (typeof shill !== "function") requireNumber(shill, "the shill's bid", 0);
  return (bids) => {
    requireAmounts(bids, "bids");
    const bid = typeof shill === "function" ? shill([...bids]) : shill;
    requireNumber(bid, "the shill's bid", 0);
    const { gets, pays } = outcomeOf(rule, [...bids, bid]);
    return { gets: gets.slice(0, -1), pays: pays.slice(0, -1) };
  };
}
