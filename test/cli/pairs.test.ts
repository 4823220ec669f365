import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, playproof, put } from "../support/cli.js";
import { dev } from "../support/dev.js";
import { code, notebook, text } from "../support/notebooks.js";

const SYNC = /a\.md was saved last.*: npx playproof convert a\.md a\.ipynb\n/;

function pair(prose: string, source = "1 + 1") {
  const cwd = folder({
    "a.ipynb": notebook(text("Old"), code(source)),
    "a.md": `${prose}\n\n\`\`\`typescript\n${source}\n\`\`\`\n`,
  });
  utimesSync(join(cwd, "a.ipynb"), 1e9, 1e9);
  return {
    cwd,
    call: (...args: string[]) => playproof(args, { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
  };
}

test("a pair that differs gets a warning, until the command in it is run", async () => {
  const { cwd, call, read } = pair("New");
  for (const args of [["build"], ["build", "a.ipynb"], ["build", "a.md"]])
    expect(call(...args)).toMatchObject({ status: 0, stderr: expect.stringMatching(SYNC) });
  expect(call("check").stderr).toMatch(SYNC);
  expect(call("convert", "a.md", "a.ipynb").stderr).toBe("");
  expect(call("run").status).toBe(0);
  expect(call("build").stderr).not.toContain("warning");
  expect(read("site/a.html")).toContain("New");

  const { log } = await dev(cwd);
  expect(log()).not.toContain("warning");
  put(cwd, { "a.md": "Newer" });
  await expect.poll(log).toMatch(SYNC);
});

test.each([".", "a.ipynb", "a.md"])("run %s writes nothing while the pair differs", (named) => {
  const { call, read } = pair("New");
  const before = read("a.ipynb");
  expect(call("run", named)).toMatchObject({ status: 1, stderr: expect.stringMatching(SYNC) });
  expect(read("a.ipynb")).toBe(before);
});

test("nor if the Markdown is edited during the run, or cannot be read", () => {
  const { cwd, call, read } = pair("Old", 'require("fs").appendFileSync("a.md", "More")');
  const before = read("a.ipynb");
  expect(call("run").stderr).toMatch(SYNC);
  put(cwd, { "a.md": "```typescript\n" });
  expect(call("run").stderr).toMatch(/nothing was written.*a\.md, line 1: .*not closed/);
  expect(read("a.ipynb")).toBe(before);
});

test("a lesson that fails mentions the pair, where it may have been mended", () => {
  const { stderr } = pair("New", "broken()").call("build");
  expect(stderr).toContain("broken is not defined");
  expect(stderr).toMatch(SYNC);
});
