import { describeWith, hasText, isList, isObject, kindOf } from "./describe.js";

/** A `#field` in a class's source, or the WeakMap that a compiler turns it into. */
const PRIVATE = /\.#[\w$]+(?![\w$(])|[{;]\s*#[\w$]+\s*[=;]|\.set\(this,/;

function hasPrivateState(value: object): boolean {
  const parent = Object.getPrototypeOf(value);
  const source = typeof parent?.constructor === "function" ? String(parent.constructor) : "";
  return parent !== null && (PRIVATE.test(source) || hasPrivateState(parent));
}

/** What to call a value whose content cannot be read. */
function sealedKind(value: unknown): string | undefined {
  if (typeof value === "function") return "a function";
  if (!isObject(value) || isList(value) || hasText(value)) return undefined;
  if (hasPrivateState(value)) return "an object with private fields";
  const kind = kindOf(value);
  if (kind === "Promise") return "a promise; await it first";
  return kind !== "Object" && Object.keys(value).length === 0 ? `this ${kind}` : undefined;
}

const unboxed = (value: unknown): unknown =>
  isObject(value) && /^(Number|String|Boolean|BigInt|Symbol)$/.test(kindOf(value))
    ? value.valueOf()
    : value;

function fieldsOf(value: object): Record<PropertyKey, unknown> {
  const { cause, errors } = value as AggregateError;
  if (kindOf(value) === "Error") return { ...value, cause, errors };
  return kindOf(value) === "Date" ? { time: Number(value) } : { ...value };
}

/** Compares values by what they hold, whatever holds it: 2n is 2, and a Set is its array. */
export class Comparison {
  /** The last value that could not be seen into. */
  sealed?: string;
  /** A generator gives its items only once. */
  private readonly lists = new Map<unknown, unknown[]>();
  /** The pairs being compared. One that comes round again is in a cycle. */
  private readonly open: object[][] = [];

  private readonly itemsOf = (list: Iterable<unknown>): unknown[] => {
    const items = this.lists.get(list) ?? [...list];
    this.lists.set(list, items);
    return items;
  };

  describe(value: unknown): string {
    return describeWith(this.itemsOf, value);
  }

  same(left: unknown, right: unknown): boolean {
    const [p, q] = [unboxed(left), unboxed(right)];
    if (Object.is(p, q)) return true;
    const sealed = sealedKind(p) ?? sealedKind(q);
    this.sealed = sealed ?? this.sealed;
    if (sealed || typeof p === "symbol") return false;
    if (!isObject(p) || !isObject(q)) return this.describe(p) === this.describe(q);
    if (this.open.some((pair) => pair[0] === p && pair[1] === q)) return true;
    this.open.push([p, q]);
    const same = isList(p)
      ? isList(q) && this.sameItems(p, q)
      : !isList(q) && this.sameFields(p, q);
    this.open.pop();
    return same;
  }

  private sameItems(p: Iterable<unknown>, q: Iterable<unknown>): boolean {
    const [ours, theirs] = [p, q].map(this.itemsOf);
    if (ours.length !== theirs.length) return false;
    if (![p, q].some((list) => /^(Set|Map)$/.test(kindOf(list))))
      return ours.every((item, at) => this.same(item, theirs[at]));
    // Sorted alike, so that an item's partner is nearly always the first one tried.
    const [wanted, left] = [ours, theirs].map((items) =>
      items
        .map((item) => ({ item, text: this.describe(item) }))
        .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text)),
    );
    return wanted.reverse().every(({ item }) => {
      let at = left.length - 1;
      while (at >= 0 && !this.same(item, left[at].item)) at--;
      return at >= 0 && left.splice(at, 1);
    });
  }

  private sameFields(p: object, q: object): boolean {
    if (hasText(p) || hasText(q)) {
      if (this.describe(p) !== this.describe(q)) return false;
      // Text may leave something out, but only within one class are the fields comparable.
      if (p.constructor?.name !== q.constructor?.name) return true;
    }
    const [ours, theirs] = [p, q].map(fieldsOf);
    const keys = Reflect.ownKeys(ours);
    return (
      keys.length === Reflect.ownKeys(theirs).length &&
      keys.every(
        (key) =>
          Object.hasOwn(theirs, key) && (key === "toString" || this.same(ours[key], theirs[key])),
      )
    );
  }
}
