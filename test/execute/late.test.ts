import { describe, expect, test } from "vitest";
import { execute } from "../../dist/lib/execute/execute.js";
import { runtimeEngine } from "../../dist/lib/execute/runtime-engine.js";
import { tslabEngine } from "../../dist/lib/jupyter/engine.js";
import { folder, ROOT } from "../support/cli.js";
import { code, notebook, text } from "../support/notebooks.js";
import { EXECUTION } from "../support/site.js";

const SLEEP = "const sleep = (ms: number) => new Promise((done) => setTimeout(done, ms));";

describe.each([
  ["the site's runtime", runtimeEngine],
  ["tslab", tslabEngine],
])("on %s", (_, engine) => {
  async function run(cells, files = {}) {
    const [root, warnings] = [folder(files), []];
    const execution = { ...EXECUTION, engine };
    const executed = await execute(notebook(...cells), "a.ipynb", root, execution, (message) =>
      warnings.push(message),
    );
    const shown = executed.cells.map(({ outputs = [] }) =>
      outputs.map((output) => output.text?.trim() ?? output.evalue ?? output.data),
    );
    return { root, shown, warnings, executed };
  }

  test("late output and errors stay with the cell that caused them", async () => {
    const { shown, warnings } = await run([
      code(
        `${SLEEP} let go = false; const state = { go };
        const poll = setInterval(() => {
          if (state.go) { clearInterval(poll); console.log("timer"); throw new Error("thrown"); }
        }, 5);`,
        "raises-exception",
      ),
      code('void sleep(30).then(() => { throw new Error("rejected"); });', "raises-exception"),
      code(
        'void sleep(30).then(() => queueMicrotask(() => { throw new Error("queued"); }));',
        "raises-exception",
      ),
      code('state.go = true; await sleep(60); console.log("own");'),
      code('async function main() { await sleep(50); console.log("result"); }\nmain();'),
      code(
        `import { check } from "playproof/study";
        void check([1], async () => { await sleep(50); return "Wrong."; });`,
        "exercise",
      ),
    ]);
    expect(shown).toMatchObject([
      ["timer", "thrown"],
      ["rejected"],
      ["queued"],
      ["own"],
      ["Promise { <pending> }\nresult"],
      [{ "text/plain": "✗ Not yet. Wrong." }],
    ]);
    expect(warnings).toEqual([]);
  });

  test("a late error fails its own cell, though a later one may fail", async () => {
    const late = 'let x;\nsetTimeout(() => { throw new RangeError("late"); }, 100);\nnull';
    await expect(run([text("A"), code(late), code("1", "raises-exception")])).rejects.toThrow(
      "a.ipynb, cell 2, line 2: RangeError: late",
    );
  });

  test("work that never ends is left, with a warning that names its cell", async () => {
    const { shown, warnings } = await run([
      code("void setTimeout(() => {}, 1); void setInterval(() => {}, 50).unref();"),
      code("void setInterval(() => {}, 50);"),
      code("2"),
    ]);
    expect(shown).toEqual([[], [], ["2"]]);
    expect(warnings).toEqual([expect.stringMatching(/^a\.ipynb, cell 2: .*output is left out/)]);
  });

  test("a removed cell changes no other cell's outputs", async () => {
    const { shown } = await run([
      code(
        `import * as tslab from "tslab"; ${SLEEP} const d = tslab.newDisplay(); d.text("open");`,
      ),
      code('d.text("secret"); void sleep(20).then(() => console.log("secret"));', "remove-cell"),
      code('void sleep(20).then(() => d.text("secret"));', "remove-output"),
      code("void (await sleep(60));"),
    ]);
    expect([shown[0], shown[3]]).toEqual([[{ "text/plain": "open" }], []]);
  });

  test("no stack holds a path of this machine", async () => {
    const { shown, root, executed } = await run(
      [
        code('import { fail } from "./lib/fail"; console.log(new RangeError("plain"));'),
        code("try { fail(); } catch (error) { console.log(error.stack); }"),
        code('console.trace("here"); console.log(eval("new Error().stack"));'),
        code(`import { rational } from "playproof/math";
          try { rational(1, 0); } catch (error) { console.log(error.stack); }`),
        code('try { require("absent"); } catch (error) { console.log(error, error.stack); }'),
        code('require("./absent")', "raises-exception"),
        code('require("./bad.json")', "raises-exception"),
      ],
      { "bad.json": "{", "lib/fail.ts": 'export function fail() { throw new Error("deep"); }' },
    );
    expect(shown[0]).toEqual([expect.stringMatching(/^\[?RangeError: plain\]?$/)]);
    expect(shown[1][0]).toMatch(/^Error: deep\n {4}at .*\(lib.fail\.[jt]s\)/);
    expect(shown[5]).toEqual(["Cannot find module './absent'"]);
    for (const path of [root, ROOT]) expect(JSON.stringify(executed)).not.toContain(path);
  });

  test("a display holds text, unless its type is JSON", async () => {
    const { shown } = await run([
      code(`import * as tslab from "tslab"; const display: any = tslab.display;
        for (const each of [42, NaN, BigInt(7), null, { a: 1 }, [1, 2], ["a\\n", "b"]]) display.text(each);
        display.html(undefined); display.raw("application/geo+json", { a: 1 });`),
    ]);
    const texts = ["42", "NaN", "7", "null", '{"a":1}', "[1,2]", "a\nb"];
    expect(shown[0]).toEqual([
      ...texts.map((each) => ({ "text/plain": each })),
      {},
      { "application/geo+json": { a: 1 } },
    ]);
  });
});

test("after the last cell, a timer may end the process or never return", async () => {
  const run = (late: string) =>
    runtimeEngine({
      folder: folder(),
      language: "typescript",
      cells: [`void setTimeout(() => { ${late} }, 500)`, "1"].map((source) => ({
        source,
        mayFail: false,
      })),
      timeout: 60,
    });
  const runs = await Promise.all(["process.exit(0)", "process.exit(3)", "for (;;);"].map(run));
  expect(runs.map(({ outputs, ...how }) => how)).toEqual([
    {},
    { failure: { cell: 0, cause: "the cell exited with code 3" } },
    { unfinished: [] },
  ]);
});
