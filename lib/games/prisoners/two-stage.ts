import { requireFields, requireList, requireOneOf, requireWhole } from "../../math/checks.js";
import { type Protocol, requirePrisoners } from "./protocol.js";

export interface TwoStageOptions {
  prisoners: number;
  /** Prisoners 1 to `collectors` share the small tokens as evenly as they can. Number 1 is the head. */
  collectors: number;
  /** The nights in the first stage for small tokens, and in the first for big ones. */
  first: readonly [number, number];
  /** The nights in each later pair of stages. */
  later: readonly [number, number];
}

export interface Pockets {
  head: boolean;
  /** How many more small tokens make this collector's big one: 0 for everyone else. */
  wanted: number;
  small: number;
  big: number;
}

function requireStages(stages: readonly number[], name: string): void {
  requireList(stages, name, 2);
  requireOneOf(stages.length, `the number of stages in ${name}`, [2]);
  for (const at of [0, 1]) requireWhole(stages[at], `${name}[${at}]`, 2);
}

/** Collectors gather small tokens, then pass one big token each to the head. A lit bulb holds a token. */
export function twoStage(options: TwoStageOptions): Protocol<Pockets> {
  requireFields(options, "options", ["prisoners", "collectors", "first", "later"]);
  const { prisoners, collectors, first, later } = options;
  requirePrisoners(prisoners);
  requireWhole(collectors, "collectors", 1, prisoners);
  requireStages(first, "first");
  requireStages(later, "later");
  const [once, repeat] = [first[0] + first[1], later[0] + later[1]];
  return {
    prisoners,
    calendar: { once, repeat },
    start: (prisoner) => ({
      head: prisoner === 1,
      wanted: prisoner > collectors ? 0 : Math.ceil((prisoners - prisoner + 1) / collectors),
      small: 1,
      big: 0,
    }),
    visit({ night, lamp, memory }) {
      // On most nights someone with empty pockets finds a dark bulb.
      if (lamp === 0 && memory.small === 0 && memory.big === 0)
        return { lamp, memory, declare: false };

      const stages = night <= once ? first : later;
      const day = night <= once ? night : night - once;
      const smallStage = day <= stages[0];
      const stageEnds = day === stages[0] || day === stages[0] + stages[1];

      // Pick up whatever the bulb holds, keep what is wanted, and put one spare token back.
      const held = memory.small + (smallStage ? lamp : 0);
      const kept = Math.min(held, memory.wanted);
      const wanted = memory.wanted - kept;
      let small = held - kept;
      let big = memory.big + (smallStage ? 0 : lamp) + (kept > 0 && wanted === 0 ? 1 : 0);
      const passes = !stageEnds && (smallStage ? small > 0 : big > 0 && !memory.head);
      if (passes && smallStage) small--;
      else if (passes) big--;
      return {
        lamp: passes ? 1 : 0,
        memory: { head: memory.head, wanted, small, big },
        declare: memory.head && big === collectors,
      };
    },
  };
}
