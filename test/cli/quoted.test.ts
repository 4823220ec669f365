import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, playproof } from "../support/cli.js";
import { code, notebook, text } from "../support/notebooks.js";

const FAULT = "a.ipynb, cell 2: the text describes other values: it says 15, and this gives 25";
const SOURCE =
  'import { quoted } from "playproof/study";\nquoted(70 - 45, 15);\nconsole.log(6 * 7);';
const lesson = (...tags: string[]) =>
  folder({ "a.ipynb": notebook(text("# Sale"), code(SOURCE, ...tags)) });

function expectFault(root: string, ...command: string[]) {
  const { status, stdout, stderr } = playproof(command, { cwd: root });
  expect(stdout + stderr).toContain(FAULT);
  expect(status).toBe(1);
}

test.each(["run", "check", "build --engine tslab"])("a stale number fails `%s`", (command) => {
  expectFault(lesson(), ...command.split(" "));
});

test("it fails a build from a removed cell, and again from the cache", () => {
  const root = lesson("remove-cell");
  expectFault(root, "build");
  expectFault(root, "build");
});

test("--allow-errors shows the note, and what the cell went on to print", () => {
  const root = lesson();
  expect(playproof(["build", "--allow-errors", "--out", "out"], { cwd: root }).status).toBe(0);
  expect(readFileSync(join(root, "out/a.html"), "utf8")).toMatch(
    /It says 15, and this gives 25\..*<samp>42/s,
  );
});
