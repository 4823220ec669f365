import { MOST_ITEMS, requireList, requireOptions, requireWhole } from "../../math/checks.js";
import { type Random, seeded } from "../../math/random.js";
import {
  act,
  dateAfter,
  firstMemories,
  memoryKey,
  type Protocol,
  requireProtocol,
} from "./protocol.js";

/** What happened on one night. */
export interface Night<Memory> {
  prisoner: number;
  /** The lamps as the prisoner found them, and as they were left. */
  found: number;
  lamp: number;
  /** What that prisoner remembers afterwards. */
  memory: Memory;
  /** Present on the night of a declaration. */
  outcome?: "freed" | "jailed";
}

/** Sends these prisoners out in turn. Throws if any come after a declaration. */
export function replay<Memory>(
  protocol: Protocol<Memory>,
  visitors: readonly number[],
): Night<Memory>[] {
  requireProtocol(protocol);
  requireList(visitors, "visitors");
  const memories = firstMemories(protocol);
  const nights: Night<Memory>[] = [];
  let date = 0;
  for (const prisoner of visitors) {
    const last = nights.at(-1);
    requireWhole(prisoner, `the prisoner on night ${nights.length + 1}`, 1, protocol.prisoners);
    if (last?.outcome)
      throw new RangeError(`the game ended on night ${nights.length}, so nobody else goes out`);
    date = dateAfter(date, protocol.calendar);
    const found = last?.lamp ?? protocol.firstLamp ?? 0;
    const { lamp, memory, declare } = act(
      protocol,
      date,
      found,
      JSON.parse(memories[prisoner - 1]),
    );
    memories[prisoner - 1] = memoryKey(memory);
    const night: Night<Memory> = { prisoner, found, lamp, memory };
    nights.push(night);
    if (declare) {
      const seen = new Set(nights.map((each) => each.prisoner));
      night.outcome = seen.size === protocol.prisoners ? "freed" : "jailed";
    }
  }
  return nights;
}

export interface RaceOptions {
  runs: number;
  seed: number | string;
  /** A run is given up after this many nights: a million when left out. */
  limit?: number;
}

export interface Race {
  /** The night of the declaration, true or false, in each run that had one. */
  nights: number[];
  /** How many of those declarations were false. */
  jailed: number;
  /** How many runs reached the limit without one. */
  unfinished: number;
}

function runOnce<Memory>(
  protocol: Protocol<Memory>,
  memories: Memory[],
  die: Random,
  limit: number,
): { night: number; unseen: boolean } | undefined {
  const { prisoners, calendar } = protocol;
  const seen = new Uint8Array(prisoners);
  let lamp = protocol.firstLamp ?? 0;
  let date = 0;
  for (let night = 1; night <= limit; night++) {
    const at = die.int(prisoners);
    seen[at] = 1;
    date = dateAfter(date, calendar);
    const action = act(protocol, date, lamp, memories[at]);
    if (action.declare) return { night, unseen: seen.includes(0) };
    lamp = action.lamp;
    memories[at] = action.memory;
  }
  return undefined;
}

/** Plays a protocol many times with a fair die. With one seed, every protocol meets the same rolls. */
export function race<Memory>(protocol: Protocol<Memory>, options: RaceOptions): Race {
  requireOptions(options, ["runs", "seed", "limit"]);
  const { runs, seed, limit = 1_000_000 } = options;
  requireProtocol(protocol);
  requireWhole(runs, "runs", 1, MOST_ITEMS);
  requireWhole(limit, "limit", 1);
  const dice = seeded(seed);
  const memories = `[${firstMemories(protocol).join()}]`;
  const result: Race = { nights: [], jailed: 0, unfinished: 0 };
  for (let run = 0; run < runs; run++) {
    const end = runOnce(protocol, JSON.parse(memories), dice.fork(), limit);
    if (end) result.nights.push(end.night);
    else result.unfinished++;
    if (end?.unseen) result.jailed++;
  }
  return result;
}
