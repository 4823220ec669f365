// Code and scripts written against any release still work.
import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { declaredIn, userFolder } from "../support/api.js";
import { folder, playproof, ROOT } from "../support/cli.js";
import { dev } from "../support/dev.js";
import { code, notebook } from "../support/notebooks.js";
import { RELEASES, recorded } from "./releases.js";

const byNode = (expression: string) =>
  JSON.parse(
    execFileSync(
      process.execPath,
      ["--input-type=module", "-e", `console.log(JSON.stringify(${expression}))`],
      { cwd: userFolder(), encoding: "utf8" },
    ),
  );

function bundled(module: string) {
  const { metafile } = buildSync({
    stdin: { contents: `export * from "${module}";`, resolveDir: userFolder() },
    bundle: true,
    format: "esm",
    loader: { ".css": "empty" },
    metafile: true,
    write: false,
  });
  return Object.values(metafile.outputs)[0].exports;
}

const ARGUMENTS = {
  new: ["course"],
  convert: ["a.ipynb", "a.md"],
  lab: ["--", "--version"],
  dealer: ["5"],
};
const VALUES = {
  "--out": "public",
  "--engine": "tslab",
  "--timeout": "90",
  "--port": "0",
  "--seed": "7",
};

describe.each(RELEASES)("%s", (release) => {
  const { modules, commands } = recorded(release, "api.json");
  const names = Object.keys(modules);
  const including = (some: string[]) => expect.arrayContaining(some);

  test("TypeScript finds every value and type", () => {
    const today = declaredIn(names);
    for (const name of names) {
      const { values, types } = today[name];
      expect(values, name).toEqual(including(modules[name].values));
      expect([...types, ...values], name).toEqual(including(modules[name].types));
    }
  });

  test.each(names)("%s gives its values to a bundler", (name) => {
    expect(bundled(name)).toEqual(including(modules[name].values));
  });

  // A widget imports its styles, so only a bundler can load one.
  test.each(names.filter((name) => !name.endsWith("/widget")))("%s loads in Node", (name) => {
    expect(byNode(`Object.keys(await import("${name}"))`)).toEqual(including(modules[name].values));
  });

  test("Node finds package.json, and a display module of its own, which can reach tslab", () => {
    const { exports } = recorded(release, "api.json");
    const found = (name: string) =>
      byNode(`(await import("node:url")).fileURLToPath(import.meta.resolve("${name}"))`);
    const own = (path: string) => realpathSync(join(ROOT, path));
    expect(found("playproof/package.json")).toBe(own("package.json"));
    expect(found("playproof/display")).toBe(own(exports["./display"].node));
  });

  test.each(Object.keys(commands))("%s takes all its flags", async (command) => {
    const flags = commands[command].flatMap((flag) => [flag, VALUES[flag] ?? []].flat());
    const args = [...(ARGUMENTS[command] ?? []), ...flags];
    const cwd = folder({ "a.ipynb": notebook(code("const one = 1;")) });
    if (command === "dev") {
      expect(await (await dev(cwd, args)).get("a.html")).toContain('data-cell="c0"');
    } else {
      const { status, stderr } = playproof([command, ...args], { cwd, input: "3\n3 6 9\n" });
      expect(status, stderr).toBe(0);
    }
  });
});
