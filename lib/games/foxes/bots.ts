import { requireFlags, requireFunction, requireNumber, requireOptions } from "../../math/checks.js";
import { range, sum } from "../../math/lists.js";
import type { Random } from "../../math/random.js";
import type { Card } from "./cards.js";
import { byHabits, byStakes, ranksOf, worthOf } from "./forecast.js";
import { haggle } from "./haggling.js";
import type { Action } from "./state.js";
import type { View } from "./view.js";

/** A player. Its generator is its own, and says nothing about the deal or the dice. */
export type Bot = (view: View, random: Random) => Action;

export interface Temper {
  /** How much the bot likes each card of its hand: numbers of 0 or more. */
  appeal(view: View): readonly number[];
  /** Draw a card with chances in proportion to appeal, instead of playing the favourite. */
  mixes?: boolean;
  /** The share of the prizes, from −1 to 1, that it demands on top of what a duel is worth. */
  nerve?: number;
}

/** A bot that chooses its cards and bargains with this temper. */
export function bot(temper: Temper): Bot {
  requireOptions(temper, ["appeal", "mixes", "nerve"]);
  const { appeal, mixes = false, nerve = 0 } = temper;
  requireFunction(appeal, "appeal");
  requireFlags({ mixes });
  requireNumber(nerve, "nerve", -1, 1);
  return (view, random) => {
    if (view.dispute) return haggle(view.dispute, view.player, nerve);
    const appeals = appeal(view);
    const left = range(view.hand.length);
    for (const at of left) requireNumber(appeals?.[at], `the appeal of card ${at}`, 0);
    const cards = range(view.rules.cardsPerRound).map(() => {
      const weights = left.map((at) => appeals[at]);
      const most = Math.max(...weights);
      const favourites = weights.map((weight) => Number(weight === most));
      return left.splice(random.weighted(mixes && most > 0 ? weights : favourites), 1)[0];
    });
    return { kind: "cards", cards };
  };
}

const stakeOf = (card: Card, view: View): number => sum(view.troughs[card.trough]);

function greed(view: View): number[] {
  return view.hand.map((card) => (card.kind === "fox" ? 0 : stakeOf(card, view)));
}

function hunger(view: View): number[] {
  return view.hand.map((card) => stakeOf(card, view) * (card.kind === "fox" ? 2 : 1));
}

function caution(view: View): number[] {
  const ranks = ranksOf(view.troughs);
  return greed(view).map((stake, at) => (ranks[view.hand[at].trough] === 0 ? 0.5 : stake));
}

function stakes(view: View): number[] {
  const forecast = byStakes(view);
  // The power keeps the chances of poor cards small, and leaves close calls close.
  return view.hand.map((card) => worthOf(card, view, forecast) ** 4);
}

function habits(view: View): number[] {
  const forecast = byHabits(view);
  return view.hand.map((card) => worthOf(card, view, forecast));
}

export type BotName = "random" | "greedy" | "hunter" | "timid" | "watcher" | "mixer";

/**
 * - `random` plays any card.
 * - `greedy` goes for the most feed, and bargains hard.
 * - `hunter` likes to send a fox to a rich trough.
 * - `timid` avoids the richest trough, and pays to avoid a duel.
 * - `watcher` learns its rivals' habits, and plays its best reply to them.
 * - `mixer` draws a card at random, with chances set by the stakes.
 */
export const bots: Readonly<Record<BotName, Bot>> = Object.freeze({
  random: bot({ appeal: ({ hand }) => hand.map(() => 1), nerve: -0.1 }),
  greedy: bot({ appeal: greed, nerve: 0.1 }),
  hunter: bot({ appeal: hunger, nerve: -0.05 }),
  timid: bot({ appeal: caution, nerve: -0.25 }),
  watcher: bot({ appeal: habits, nerve: -0.1 }),
  mixer: bot({ appeal: stakes, mixes: true, nerve: -0.1 }),
});
