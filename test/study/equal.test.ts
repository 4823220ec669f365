import { isDeepStrictEqual } from "node:util";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rational } from "../../lib/math/index.js";
import { assertEqual, describe } from "../../lib/study/index.js";

class Point {
  constructor(public x: number) {}
}
class Nothing {}
class Safe {
  #held: number;
  constructor(held: number) {
    this.#held = held;
  }
  open() {
    return this.#held;
  }
}
class Labelled extends Safe {
  label = "safe";
}
class Spoken extends Safe {
  override toString() {
    return `holds ${this.open()}`;
  }
}
class Rounded extends Point {
  override toString() {
    return this.x.toFixed();
  }
}
function ring(n: number) {
  const node = { n, next: new Set() };
  node.next.add(node);
  return node;
}
function* upTo(n: number) {
  for (let k = 1; k <= n; k++) yield k;
}
const adder = (n: number) => (k: number) => n + k;
const [promise, f, g] = [Promise.resolve(1), adder(1), adder(2)];

test.each<[string, unknown, unknown]>([
  ["a big integer and a number", [211n, -0, NaN], [211, 0, NaN]],
  ["a Rational and a number", rational(4, 2), 2],
  ["a Set and an array", new Set([2, 1]), [1, 2]],
  ["other lists", [upTo(2), Uint8Array.of(1)], [[1, 2], [1]]],
  ["Sets in another order", new Set([new Set([1, 2]), [3]]), new Set([[3], new Set([2, 1])])],
  ["Maps in another order", new Map().set(1, "a").set(2, "b"), new Map().set(2, "b").set(1, "a")],
  ["an instance and its fields", [new Point(1), new Nothing()], [{ x: 1 }, new Nothing()]],
  ["dates", [new Date(5), new Date(NaN)], [new Date(5), new Date(NaN)]],
  ["errors and patterns", [new RangeError("a"), /a/g], [new RangeError("a"), /a/g]],
  ["boxed values", [Object(1), Object("ab"), Object(2n)], [1, "ab", 2]],
  ["cycles", ring(1), ring(1)],
  ["private state that is spoken", new Spoken(1), new Spoken(1)],
  ["the very same objects", new Set([promise, f, g]), new Set([g, f, promise])],
  [
    "values of another realm",
    runInNewContext("({ a: new Set([1, 2]), b: new Date(5) })"),
    { a: new Set([2, 1]), b: new Date(5) },
  ],
])("%s are equal", (_, p, q) => {
  expect(() => assertEqual(p, q)).not.toThrow();
});

test.each<[string, unknown, unknown]>([
  ["dates a millisecond apart", new Date(1), new Date(2)],
  ["a date and an invalid one", new Date(1), new Date(NaN)],
  ["arrays in another order", [1, 2], [2, 1]],
  ["a Set and an array with a repeat", new Set([1, 2]), [1, 1]],
  ["errors with other causes", new Error("a", { cause: 1 }), new Error("a", { cause: 2 })],
  ["symbols of one name", Symbol("a"), Symbol("a")],
  ["fields under a symbol", { [Symbol.for("a")]: 1 }, { [Symbol.for("a")]: 2 }],
  ["keys that read like fields", { "a: 1, b": 2 }, { a: 1, b: 2 }],
  ["values whose text is rounded", new Rounded(1.1), new Rounded(1.2)],
  ["cycles", ring(1), ring(2)],
  ["objects of another realm", runInNewContext("({ a: 1 })"), runInNewContext("({ a: 2 })")],
])("%s differ", (_, p, q) => {
  expect(() => assertEqual(p, q)).toThrow(/^expected/);
  expect(() => assertEqual(q, p)).toThrow(/^expected/);
});

test.each<[string, unknown, unknown]>([
  ["a promise; await it first", [promise], [Promise.resolve(2)]],
  ["a promise; await it first", {}, promise],
  ["this WeakMap", new WeakMap(), new WeakMap()],
  ["this ArrayBuffer", new ArrayBuffer(1), new ArrayBuffer(2)],
  ["a function", f, g],
  ["this AsyncGenerator", (async function* () {})(), (async function* () {})()],
  ["an object with private fields", new Safe(1), new Safe(2)],
  ["an object with private fields", new Labelled(1), new Labelled(2)],
])("it cannot see into %s", (what, p, q) => {
  expect(() => assertEqual(p, q)).toThrow(`assertEqual cannot see into ${what}`);
});

test("a message shows what a generator gave, and where a cycle closes", () => {
  expect(() => assertEqual(upTo(2), [1])).toThrow("expected [1], but found [1, 2]");
  expect([ring(1), new Set([2, 1])].map(describe)).toEqual([
    "{ n: 1, next: [[Circular]] }",
    "[2, 1]",
  ]);
});

test("on nested Sets, Maps and records it agrees with Node", () => {
  const small = fc.integer({ min: 0, max: 1 });
  const setOf = (item) => fc.array(item, { maxLength: 2 }).map((items) => new Set(items));
  const value = fc
    .array(fc.tuple(small, setOf(setOf(small).map((a) => ({ a })))), { maxLength: 2 })
    .map((entries) => new Map(entries));
  fc.assert(
    fc.property(value, value, (p, q) => {
      const comparing = expect(() => assertEqual(p, q));
      (isDeepStrictEqual(p, q) ? comparing.not : comparing).toThrow();
    }),
    { numRuns: 2000 },
  );
});
