import { literalOf, requireOneOf, requireWhole } from "../../math/checks.js";
import { keyOf } from "../../math/keys.js";

/** All that a prisoner knows on being let out. */
export interface Visit<Memory> {
  /** The date, from 1, as the protocol's calendar gives it. */
  night: number;
  /** The state of the lamps. With one bulb, 0 is dark and 1 is lit. */
  lamp: number;
  memory: Memory;
}

export interface Action<Memory> {
  lamp: number;
  memory: Memory;
  /** Says that everyone has been out, which ends the game one way or the other. */
  declare?: boolean;
}

/** Dates run from 1 to `once + repeat`, and then the last `repeat` of them go round for ever. */
export interface Calendar {
  once: number;
  repeat: number;
}

/** The plan that the prisoners agree on. Memories are plain data. */
export interface Protocol<Memory> {
  /** How many there are. They are numbered from 1, like the faces of the die. */
  prisoners: number;
  /** How many states the lamps have: 2, for one bulb, when left out. */
  lampStates?: number;
  /** The state of the lamps before night 1: 0 when left out. */
  firstLamp?: number;
  /** The dates that the plan tells apart. Without one, every date is new and no check can finish. */
  calendar?: Calendar;
  /** What a prisoner remembers from the meeting. */
  start(prisoner: number): Memory;
  visit(visit: Visit<Memory>): Action<Memory>;
}

export function requirePrisoners(prisoners: number, most = 10_000): void {
  requireWhole(prisoners, "prisoners", 1, most);
}

export function requireProtocol<Memory>(protocol: Protocol<Memory>): void {
  if (typeof protocol?.start !== "function" || typeof protocol.visit !== "function") {
    throw new RangeError("a protocol must be an object with the functions start and visit");
  }
  // A protocol may hold fields of its own, so only a near miss counts as a misspelling.
  for (const field of Object.keys(protocol)) {
    if (/^(lamp_?states?|first_?lamps?|calend[ae]r)$/i.test(field))
      requireOneOf(field, "a protocol's option", ["lampStates", "firstLamp", "calendar"]);
  }
  const { prisoners, lampStates = 2, firstLamp = 0, calendar } = protocol;
  requirePrisoners(prisoners);
  requireWhole(lampStates, "lampStates", 1);
  requireWhole(firstLamp, "firstLamp", 0, lampStates - 1);
  if (calendar === undefined) return;
  requireWhole(calendar?.once, "calendar.once", 0);
  requireWhole(calendar.repeat, "calendar.repeat", 1);
}

export const memoryKey = (memory: unknown): string => keyOf(memory, "a prisoner's memory");

/** The first memories as text, so that no two prisoners can share an object. */
export function firstMemories<Memory>(protocol: Protocol<Memory>): string[] {
  return Array.from({ length: protocol.prisoners }, (_, at) => memoryKey(protocol.start(at + 1)));
}

export function dateAfter(date: number, calendar: Calendar | undefined): number {
  return calendar && date === calendar.once + calendar.repeat ? calendar.once + 1 : date + 1;
}

function refuseAction(action: Action<unknown>, night: number, states: number): never {
  if (action?.memory !== undefined) {
    requireWhole(action.lamp, `the lamp left on night ${night}`, 0, states - 1);
  }
  throw new RangeError(
    `on night ${night}, visit must return both { lamp, memory }, but returned ${literalOf(action)} with no memory`,
  );
}

/** One prisoner's turn, held to the rules. */
export function act<Memory>(
  protocol: Protocol<Memory>,
  night: number,
  lamp: number,
  memory: Memory,
): Action<Memory> {
  const action = protocol.visit({ night, lamp, memory });
  const states = protocol.lampStates ?? 2;
  const legal =
    action?.memory !== undefined &&
    Number.isInteger(action.lamp) &&
    action.lamp >= 0 &&
    action.lamp < states;
  return legal ? action : refuseAction(action, night, states);
}
