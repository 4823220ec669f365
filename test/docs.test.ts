import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { runtimeEngine } from "../dist/lib/execute/runtime-engine.js";
import { folder, playproof, ROOT } from "./support/cli.js";

const names = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" }).filter(
  (name) => name.endsWith(".md"),
);
const pages = ["README.md", ...names.map((name) => join("docs", name))].map((name) => {
  const tokens = new MarkdownIt().parse(readFileSync(join(ROOT, name), "utf8"), {});
  const blocks = (...languages: string[]) =>
    tokens
      .filter(({ type, info }) => type === "fence" && languages.includes(info.split(" ")[0]))
      .map(({ content }) => content);
  const links = tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? []);
  return { name, cells: blocks("ts", "typescript"), sessions: blocks("console"), links };
});

test.each(pages.filter(({ cells }) => cells.length > 0))(
  "the examples of $name run",
  async ({ cells }) => {
    const job = {
      folder: folder(),
      cells: cells.map((source) => ({ source, mayFail: false })),
      timeout: 60,
    };
    expect((await runtimeEngine(job)).failure).toBeUndefined();
  },
);

test("the commands shown with their output print it", () => {
  const shown = pages.flatMap(({ sessions }) => sessions);
  expect(shown.length).toBeGreaterThan(0);
  for (const session of shown) {
    const [, input = "", command, printed] =
      /^\$ (?:echo (.*?) \| )?(?:npx )?playproof (.*?)\n(.*)$/s.exec(session);
    expect(playproof(command.split(" "), { input }).stdout).toBe(printed);
  }
});

test("every module of the library has a page with an example", () => {
  const documented = pages.filter(({ cells }) => cells.length > 0).map(({ name }) => name);
  for (const game of readdirSync(join(ROOT, "lib/games")))
    expect(documented).toContain(join("docs/library", `${game}.md`));
});

test("links between the docs lead somewhere", () => {
  const local = pages.flatMap(({ name, links }) =>
    links
      .filter((link) => !/^(\w+:|#)/.test(link))
      .map((link) => join(dirname(name), link.split("#")[0])),
  );
  expect(local.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
