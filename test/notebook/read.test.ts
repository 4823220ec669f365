import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { languageOf } from "../../lib/notebook/cells.js";
import { parseIpynb, readNotebook } from "../../lib/notebook/read.js";
import { folder } from "../support/cli.js";
import { code, notebook } from "../support/notebooks.js";

const read = (json: unknown) => parseIpynb(JSON.stringify(json), "a.ipynb");
const idsOf = (...cells: object[]) => read({ cells }).cells.map((cell) => cell.id);

test("upgrades nbformat 3", () => {
  const outputs = [
    { output_type: "stream", stream: "stderr", text: ["a\n", "b"] },
    { output_type: "pyout", prompt_number: 2, text: ["4"], json: ['{"a": 1}'] },
    { output_type: "display_data", png: "AAAA", metadata: { png: { width: 9 } } },
    { output_type: "pyerr", ename: "E", evalue: "v", traceback: ["t"] },
  ];
  const cells = [
    { cell_type: "heading", level: 2, source: ["Two\n", "lines"] },
    { cell_type: "code", language: "julia", input: ["2+2"], prompt_number: 2, outputs },
  ];
  const upgraded = read({ nbformat: 3, worksheets: cells.map((cell) => ({ cells: [cell] })) });
  expect(upgraded).toMatchObject({ nbformat: 4, nbformat_minor: 5 });
  expect(languageOf(upgraded)).toBe("julia");
  expect(upgraded.cells).toMatchObject([
    { cell_type: "markdown", source: "## Two lines" },
    { cell_type: "code", source: "2+2", execution_count: 2 },
  ]);
  expect(upgraded.cells[1].outputs).toEqual([
    { output_type: "stream", name: "stderr", text: "a\nb" },
    {
      output_type: "execute_result",
      execution_count: 2,
      data: { "text/plain": "4", "application/json": { a: 1 } },
      metadata: {},
    },
    {
      output_type: "display_data",
      data: { "image/png": "AAAA" },
      metadata: { "image/png": { width: 9 } },
    },
    { output_type: "error", ename: "E", evalue: "v", traceback: ["t"] },
  ]);
});

test("gives the lines of nbformat 2 their ends", () => {
  const outputs = [{ output_type: "stream", text: ["1", "2"] }];
  const cells = [{ cell_type: "code", input: ["a", "", "b"], collapsed: true, outputs }];
  expect(read({ nbformat: 2, worksheets: [{ cells }] }).cells).toMatchObject([
    {
      source: "a\n\nb",
      metadata: { collapsed: true },
      outputs: [{ name: "stdout", text: "1\n2" }],
    },
  ]);
});

test("replaces only the ids that are missing, invalid or repeated", () => {
  const ids = idsOf({ id: "a" }, { id: "a" }, { id: "no spaces" }, { id: 7 }, {}, { id: "b" });
  expect([ids[0], ids[5], new Set(ids).size]).toEqual(["a", "b", 6]);
  for (const id of ids) expect(id).toMatch(/^[\w-]{1,64}$/);
});

test("a derived id survives insertions, and never takes a later cell's", () => {
  const [id] = idsOf(code("1"));
  expect(idsOf(code("0"), code("1"))[1]).toBe(id);
  expect(idsOf(code("1"), { ...code("2"), id })).toEqual([`${id}-2`, id]);
});

test("fills in missing and wrong-typed fields, and keeps unknown ones", () => {
  const future = { output_type: "hologram", text: ["a", "b"] };
  const cells = [
    { id: "a", cell_type: "code", metadata: [], source: ["1\r\n", "2"], execution_count: "3" },
    { id: "b", cell_type: "poll", choices: [1], outputs: [future, { output_type: "error" }] },
  ];
  const error = { output_type: "error", ename: "", evalue: "", traceback: [] };
  expect(read({ cells, metadata: "none", nbformat: 4, nbformat_minor: 9, more: 1 })).toEqual({
    cells: [
      { ...code("1\n2"), id: "a" },
      { ...cells[1], source: "", metadata: {}, outputs: [future, error] },
    ],
    metadata: {},
    nbformat: 4,
    nbformat_minor: 9,
    more: 1,
  });
});

test.each([
  [[], "a.ipynb: this is JSON but not a notebook"],
  [{ nbformat: 5, cells: [] }, "a.ipynb: nbformat 5 cannot be read; versions 2, 3 and 4 can"],
  [{ nbformat: 4, cells: {} }, 'a.ipynb: the notebook has no list of "cells"'],
  [{ nbformat: 3 }, 'needs a list of "worksheets"'],
  [{ cells: [{}, null] }, "a.ipynb, cell 2: a cell must be an object"],
  [{ cells: Array(10_001).fill({}) }, "a.ipynb: there are more cells than the limit of 10000"],
])("refuses what is not a notebook (%#)", (json, message) => {
  expect(() => read(json)).toThrow(message);
});

test("reads by extension in any case, and names the file as asked", () => {
  const root = folder({ "A.IPYNB": notebook(code("1")), "B.Md": "hi", "c.md/d": "", "e.md": "" });
  const open = (name: string) => readNotebook(join(root, name), name);
  truncateSync(join(root, "e.md"), 100_000_001);
  expect(open("A.IPYNB")).toEqual(notebook(code("1")));
  expect(open("B.Md").cells).toMatchObject([{ source: "hi" }]);
  expect(() => open("c.md")).toThrow("c.md: this is a folder");
  expect(() => open("e.md")).toThrow("e.md: the file is 101 MB, and the limit is 100 MB");
  expect(() => open("f.md")).toThrow(/^f.md: cannot read it: no such file/);
  expect(() => open("g.txt")).toThrow(
    "g.txt: a notebook's name must end in .ipynb, .md or .markdown",
  );
});
