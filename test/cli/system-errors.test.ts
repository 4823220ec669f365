import { spawnSync } from "node:child_process";
import { constants } from "node:os";
import { expect, test } from "vitest";
import { explained } from "../../lib/notebook/system-error.js";
import { BIN, folder, playproof } from "../support/cli.js";
import { dev } from "../support/dev.js";
import { code, notebook } from "../support/notebooks.js";
import { filesIn } from "../support/site.js";

const FILES = { "a.md": "A", "b.ipynb": notebook(code("1")), file: "" };
const NO_FOLDER = "a part of its path is a file, not a folder";

test.each([
  [["build", "--out", "file/site"], `file/site: cannot write into it: ${NO_FOLDER}`],
  [["convert", "a.md", "file/a.ipynb"], `file/a.ipynb: cannot write it: ${NO_FOLDER}`],
  [["new", "file/course"], `file/course: cannot open it: ${NO_FOLDER}`],
  [["check", "x".repeat(300)], `${"x".repeat(300)}: cannot open it: name too long`],
])("%j names the file and the cause", (args, message) => {
  const { status, stderr } = playproof(args, { cwd: folder(FILES) });
  expect([status, stderr.split("\n").at(-2)]).toEqual([1, message]);
});

test.each([
  ["build --no-cache", /^site\/playproof-assets\/\S+: cannot write it: file too large$/m],
  ["run b.ipynb", /^b\.ipynb: cannot write it: file too large\n$/],
  ["convert b.ipynb b.md", /^b\.md: cannot write it: file too large\n$/],
  ["dealer 3 > file", /^standard output: cannot write it: file too large\n$/],
])("with no room to write, %s says so and changes nothing", (command, message) => {
  const cwd = folder(FILES);
  const before = filesIn(cwd);
  const script = `ulimit -f 0; exec "$0" "$1" ${command}`;
  const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, BIN], { cwd });
  expect(String(stderr)).toMatch(message);
  expect([status, filesIn(cwd)]).toEqual([1, before]);
});

test("dev shows such a failure with no stack, and goes on", async () => {
  const { log } = await dev(folder(FILES), ["--port", "0", "--out", "file/site"]);
  expect(log()).toContain(`${NO_FOLDER}\nServing`);
});

test.each([
  ["EACCES", "scandir", "x: cannot list it: permission denied"],
  ["ENOSPC", "mkdir", "x: cannot create it: the disk is full"],
  ["EDQUOT", "open", "x: cannot open it: your disk quota is used up"],
] as const)("%s has plain words", (code, syscall, message) => {
  const error = Object.assign(new Error(code), {
    errno: -constants.errno[code],
    syscall,
    path: "x",
  });
  expect(explained(error)).toMatchObject({ name: "Problem", message });
});
