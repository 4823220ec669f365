/** "Date", "Set" and so on. Unlike `instanceof`, it knows values from another realm. */
export const kindOf = (value: unknown): string => ({}).toString.call(value).slice(8, -1);

export const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null;

export const isList = (value: unknown): value is Iterable<unknown> =>
  isObject(value) && Symbol.iterator in value;

/** Whether an object says how it reads, as a Rational does. */
export const hasText = (value: object): boolean =>
  typeof value.toString === "function" && String(value) !== `[object ${kindOf(value)}]`;

/** As `describe`, with the items of each list as `itemsOf` gives them. */
export function describeWith(
  itemsOf: (list: Iterable<unknown>) => unknown[],
  value: unknown,
  around: unknown[] = [],
): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (!isObject(value)) return String(value);
  if (around.includes(value)) return "[Circular]";
  const path = [...around, value];
  const inner = (part: unknown): string => describeWith(itemsOf, part, path);
  if (isList(value)) return `[${itemsOf(value).map(inner).join(", ")}]`;
  if (hasText(value)) return String(value);
  const fields = Object.entries(value).sort(([p], [q]) => (p < q ? -1 : 1));
  return `{ ${fields.map(([key, field]) => `${key}: ${inner(field)}`).join(", ")} }`;
}

/** A value as a reader would type it; maps, sets and big integers included. */
export function describe(value: unknown): string {
  return describeWith(Array.from, value);
}
