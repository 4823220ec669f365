/** A value as an error message quotes it, so that "3", 3n and [3] do not all read as 3. */
export function literalOf(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  if (typeof value !== "object" || value === null) return String(value);
  return "denominator" in value && "toNumber" in value ? `the Rational ${value}` : "an object";
}

/** A longer list would not throw, but end the process. */
export const MOST_ITEMS = 100_000_000;

/** The error for any wrong argument: its name, what it takes and what it got. */
export function refuse(name: string, takes: string, value: unknown): never {
  throw new RangeError(`${name} must be ${takes}, not ${literalOf(value)}`);
}

function outside(value: unknown, name: string, kind: string, least: number, most: number): never {
  let bounds = "";
  if (most < Infinity) bounds = least > -Infinity ? ` from ${least} to ${most}` : ` up to ${most}`;
  else if (least > -Infinity) bounds = `, ${least} or more`;
  refuse(name, kind + bounds, value);
}

/** Throws unless `value` is an exactly held integer from `least` to `most`, both included. */
export function requireWhole(
  value: number,
  name: string,
  least: number,
  most: number = Infinity,
): void {
  if (Number.isSafeInteger(value) && value >= least && value <= most) return;
  const limit = Number.MAX_SAFE_INTEGER;
  if (Math.abs(Number.isInteger(value) ? value : 0) > limit) {
    outside(value, name, "a whole number", Math.max(least, -limit), Math.min(most, limit));
  }
  outside(value, name, "a whole number", least, most);
}

/** Throws unless `value` is a finite number from `least` to `most`, both included. */
export function requireNumber(
  value: number,
  name: string,
  least: number,
  most: number = Infinity,
): void {
  if (Number.isFinite(value) && value >= least && value <= most) return;
  outside(value, name, "a finite number", least, most);
}

/** Throws unless `items` is an array, or a typed array, of at least `least` items. */
export function requireList(items: ArrayLike<unknown>, name: string, least = 0): void {
  if (!Array.isArray(items) && !ArrayBuffer.isView(items)) refuse(name, "an array", items);
  if (items.length < least) {
    const wanted = least === 1 ? "one item" : `${least} items`;
    throw new RangeError(`${name} must hold at least ${wanted}, not ${items.length}`);
  }
}

/** Throws unless `value` is one of `choices`. */
export function requireOneOf<T>(value: T, name: string, choices: readonly T[]): void {
  if (!choices.includes(value)) refuse(name, `one of ${choices.map(literalOf).join(", ")}`, value);
}

export function requireFunction(value: unknown, name: string): void {
  if (typeof value !== "function") refuse(name, "a function", value);
}

/** Throws unless each switch is plainly on or off: the text "false" would count as on. */
export function requireFlags(flags: Record<string, unknown>): void {
  for (const [name, flag] of Object.entries(flags)) {
    if (flag && flag !== true && flag !== 1) refuse(name, "true or false", flag);
  }
}

function requireObject(value: unknown, name: string, fields: readonly string[]): void {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return;
  refuse(name, `an object like { ${fields.join(", ")} }`, value);
}

/** Throws unless `value` has all these fields. It may have more, since none can be a misspelling. */
export function requireFields(value: object, name: string, fields: readonly string[]): void {
  requireObject(value, name, fields);
  const missing = fields.find((field) => !(field in value));
  if (missing)
    throw new RangeError(`${name} must have ${fields.join(", ")}, but has no ${missing}`);
}

/**
 * Throws unless `options` is an object that sets only `known` names, or the `false` that
 * `wanted && { … }` leaves. The `spare` names, of a wider object that may be handed on, pass too.
 */
export function requireOptions(
  options: object | false,
  known: readonly string[],
  spare: readonly string[] = [],
  name = "options",
): void {
  if (options === false) return;
  requireObject(options, name, known);
  for (const key in options) {
    if (known.includes(key) || spare.includes(key)) continue;
    if (options[key as keyof object] !== undefined)
      requireOneOf(key, `each name in ${name}`, known);
  }
}

/** Whether a function's second and third arguments are the index and the list that `map` adds. */
export function isMapped(second: unknown, third: unknown): boolean {
  return typeof second === "number" && (Array.isArray(third) || ArrayBuffer.isView(third));
}
