import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsAffected, cellsNeeded, needsOf } from "../../lib/runtime/needs.js";
import { outlineOf } from "../../lib/runtime/outline.js";

const needsIn = (cells: string[]) => needsOf(cells.map(outlineOf));
const neededByLast = (...cells: string[]) =>
  cellsNeeded(needsIn(cells), [cells.length - 1]).slice(0, -1);

test.each([
  ["declarations, transitively", ["const a = 1", "const b = a", "const c = 2", "b"], [0, 1]],
  ["the latest declaration only", ["const a = 1", "const a = 2", "a"], [1]],
  ["a change through an alias", ["const a = []", "const b = a", "b.push(1)", "a"], [0, 1, 2]],
  ["a change through a function", ["let n = 0", "function up() { n++ }", "up()", "n"], [0, 1, 2]],
  [
    "no cell that only shares the library",
    ['import { show } from "playproof/display"', "show(1)", "show(2)"],
    [0],
  ],
  [
    "every user of a module that may keep state",
    ['import { up } from "./n"', "up()", "up()"],
    [0, 1],
  ],
  [
    "a function declared after its caller",
    ["const f = () => g()", "function g() {}", "f()"],
    [0, 1],
  ],
  [
    "a change to a file that its own may import",
    ['import { set } from "./a"', "set(5)", 'import { get } from "./b"; get()'],
    [0, 1],
  ],
  ["a bare import", ['import "./setup"', "const a = 1", "level"], [0]],
  ["a bare require or import()", ['require("a")', 'await import("b")', "1"], [0, 1]],
  [
    "other importers of its file",
    ['import { up } from "./n"; up()', 'import { n } from "./n"'],
    [0],
  ],
  ["a field set on a function", ["function f() {}", "f.memo = 5", "f()", "f.memo"], [0, 1, 2]],
  [
    "a field set on a function by another",
    ["const f = () => 1", "const tag = (g) => { g.memo = 5 }", "tag(f)", "f.memo"],
    [0, 1, 2],
  ],
  ["no mere caller of a function", ["function f() {}", "f.call(1)", "f()"], [0]],
  ["a changed prototype", ["Array.prototype.last = function () {}", "[1].last()"], [0]],
  ["a prototype changed by Object", ["Object.assign(Map.prototype, {})", "1"], [0]],
  ["a prototype changed under another name", ["const p = Set.prototype", "p.x = 1", "1"], [0, 1]],
  ["a replaced built-in", ["Math.random = () => 0.5", "Math.random()"], [0]],
  [
    "a change to the library",
    ['import { colors } from "playproof/display"', "colors.a = 1", "1"],
    [0, 1],
  ],
  ["the call of a function that sets up", ["function go() { self.x = 1 }", "go()", "x"], [0, 1]],
  ["no mere user of a prototype", ["Object.prototype.toString.call(1); Math.max(1)", "1"], []],
  ["no write to a local's field", ["[{}].forEach((o) => { o.x = 1 })", "1"], []],
  ["nothing for a shadowed name", ["const a = []", "[1].map((a) => a)"], []],
])("needs %s", (_, cells, expected) => {
  expect(neededByLast(...cells)).toEqual(expected);
});

const name = fc.constantFrom("a", "b", "c");
const cell = fc
  .tuple(name, name, fc.nat(8))
  .map(
    ([x, y, form]) =>
      [
        `${x}.push(${y}.length)`,
        `${x} = ${y}`,
        `${x} = [...${y}, 1]`,
        "grow()",
        `${x}.length`,
        `same.memo = ${y}.length`,
        `${x} = [same.memo]`,
        `Shared.size = ${y}.length`,
        `${x} = [Shared.size]`,
      ][form],
  );
const setUp = [
  "let a = []",
  "let b = [1]",
  "let c = [2]",
  "function grow() { b.push(0) }",
  "const same = (x) => x",
];

test("running only the needed cells gives what running all of them gives", () => {
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 8 }), name, (middle, asked) => {
      const earlier = [...setUp, ...middle];
      const result = (cells: string[]) =>
        new Function("Shared", `${cells.join(";")}; return ${asked}`)({});
      expect(result(neededByLast(...earlier, asked).map((at) => earlier[at]))).toEqual(
        result(earlier),
      );
    }),
  );
});

test("asking of many cells at once, or backwards, agrees with asking of each", () => {
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 10 }), fc.array(fc.nat(14)), (middle, picks) => {
      const cells = [...setUp, ...middle];
      const [needs, picked] = [needsIn(cells), picks.filter((at) => at < cells.length)];
      const each = cells.map((_, at) => cellsNeeded(needs, [at]));
      expect(new Set(cellsNeeded(needs, picked))).toEqual(
        new Set(picked.flatMap((at) => each[at])),
      );
      expect([...cellsAffected(needs, (at) => picked.includes(at))]).toEqual(
        [...cells.keys()].filter((at) => each[at].some((needed) => picked.includes(needed))),
      );
    }),
  );
});

test("a chain of cells gives a graph that grows with its length", () => {
  const size = (length: number) =>
    needsIn(Array.from({ length }, (_, n) => `const a${n + 1} = [a${n}]`)).edges.flat().length;
  expect(size(600)).toBeLessThan(2.1 * size(300));
});
