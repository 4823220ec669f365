import { requireFlags, requireOptions, requireWhole } from "../../math/checks.js";
import { type Random, requireRandom } from "../../math/random.js";
import { unseen } from "./clues.js";
import { bitsOf, playOut } from "./playout.js";
import { endsAfter, type Play, plays, type View } from "./rules.js";
import { pips, placeOf } from "./tiles.js";
import { unlabelledWorlds, worlds } from "./worlds.js";

/** Chooses one of `plays(view)`. It is asked only when there is at least one. */
export type Bot = (view: View, random: Random) => Play;

function choices(view: View, random: Random): Play[] {
  requireRandom(random);
  const found = plays(view);
  if (found.length === 0) throw new RangeError("no tile fits, so there is nothing to choose");
  return found;
}

/** Every pair of a tile and an end is equally likely. */
export const randomBot: Bot = (view, random) => {
  const options = choices(view, random);
  return random.pick(options);
};

/** Lays the tile with the most pips, and settles ties by chance. */
export const heaviestBot: Bot = (view, random) => {
  const options = choices(view, random);
  const most = Math.max(...options.map(({ tile }) => pips([tile])));
  return random.pick(options.filter(({ tile }) => pips([tile]) === most));
};

export interface InferringOptions {
  /** How many worlds to imagine for each move; 100 when left out. */
  samples?: number;
  /** Ignore what draws and passes reveal, so as to measure what that is worth. */
  heedless?: boolean;
}

function settingsOf(options: InferringOptions): Required<InferringOptions> {
  requireOptions(options, ["samples", "heedless"]);
  const { samples = 100, heedless = false } = options;
  requireWhole(samples, "samples", 1);
  requireFlags({ heedless });
  return { samples, heedless };
}

/** Each play's average gain in points, when the round is played out in many possible worlds. */
export function ratePlays(
  view: View,
  random: Random,
  settings: InferringOptions = {},
): { play: Play; gain: number }[] {
  const { samples, heedless } = settingsOf(settings);
  const options = choices(view, random);
  const possible = heedless ? unlabelledWorlds(view) : worlds(view);
  const hidden = unseen(view).map(placeOf);
  const openings = options.map((play) => endsAfter(view.ends, play));
  const totals = options.map(() => 0);
  // Every play meets the same worlds, so that luck does not decide between them.
  for (let sample = 0; sample < samples; sample++) {
    const hands = possible.sample(random).map(bitsOf);
    const held = hands.reduce((all, hand) => all | hand);
    const boneyard = random.shuffle(hidden.filter((place) => !(held & (1 << place))));
    for (let at = 0; at < options.length; at++) {
      const after = hands.slice();
      after[view.player] ^= 1 << placeOf(options[at].tile);
      totals[at] += playOut(after, boneyard, openings[at].slice(), view.player);
    }
  }
  return options.map((play, at) => ({ play, gain: totals[at] / samples }));
}

/** A bot that imagines hands which agree with the history, and lays what does best against them. */
export function inferringBot(options: InferringOptions = {}): Bot {
  settingsOf(options);
  return (view, random) => {
    const legal = choices(view, random);
    if (legal.length === 1) return legal[0];
    const rated = ratePlays(view, random, options);
    return rated.reduce((best, each) => (each.gain > best.gain ? each : best)).play;
  };
}

export type BotName = "random" | "heaviest" | "heedless" | "inferring";

export function botNamed(name: BotName, samples?: number): Bot {
  if (name === "random") return randomBot;
  if (name === "heaviest") return heaviestBot;
  return inferringBot({ samples, heedless: name === "heedless" });
}
