// Search and tall tables, written once for every browser.
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { publish, type Site } from "../support/browser.js";
import { folder } from "../support/cli.js";
import { code, notebook, text } from "../support/notebooks.js";
import { cell, Reader } from "./reader.js";
import type { Tab } from "./tab.js";

const FILLER = text("Some words to pass over.\n\n".repeat(60));
const LONG = `${"// padding\n".repeat(300)}const margin = 0; ${" ".repeat(120)}const quince = 7;`;
const SHORT = "const damson = 1;";
const ROWS = `require("tslab").display.html("<table><tr><th>n</th></tr>" + "<tr><td>7</td></tr>".repeat(3e4));`;

const LESSONS = {
  "index.md": "# Home",
  "deep/long.ipynb": notebook(
    text("# Long\n\n## Orchard\n\nA plum comes first."),
    { ...code(SHORT), id: "short" },
    code(SHORT.replace("1", "1 + 0").replace("const", "// const"), "solution"),
    FILLER,
    text("With $x_1^2$ trees, the last **ripe** plum falls."),
    FILLER,
    text("后手胜必须小心。\n\n先手有必胜的策略。"),
    text("A folded medlar.", "hide-cell"),
    { ...code(LONG, "hide-input"), id: "long" },
    FILLER,
  ),
};

/** Runs in the page. The marked words, if they can be seen and their block has the focus. */
function marked(): string | undefined {
  const inEditor = [...document.querySelectorAll(".found-code")];
  const [range] = CSS.highlights.get("found") ?? [];
  const [box] = (inEditor[0] ?? (range as Range))?.getClientRects() ?? [];
  const seen = box && document.elementFromPoint(box.left + 2, box.top + box.height / 2);
  if (!document.activeElement.matches(".found") || !document.activeElement.contains(seen)) return;
  return inEditor.map((each) => each.textContent).join("") || String(range);
}

async function search(reader: Reader, query: string): Promise<void> {
  await reader.click('button[data-action="search"]');
  await reader.waitFor("dialog input:focus");
  await reader.tab.type(query);
  await reader.waitFor(["dialog li mark", query]);
  await reader.tab.press("Enter");
}

export function finding(newTab: () => Promise<Tab>): void {
  let site: Site;
  beforeAll(async () => {
    site = await publish(folder(LESSONS));
  });

  describe.each([
    ["served", () => site.url],
    ["on disk", () => `${pathToFileURL(site.out)}/`],
  ])("%s", (_, root) => {
    test("search marks passages on another page, and on this one without loading it again", async () => {
      const reader = new Reader(await newTab());
      const finds = async (query: string) => {
        await search(reader, query);
        await expect.poll(() => reader.tab.evaluate(`(${marked})()`)).toBe(query);
      };
      await reader.tab.goto(`${root()}index.html`);
      await finds("ripe plum");
      expect(await reader.tab.evaluate("location.search + location.hash")).toBe("#orchard");
      await reader.tab.evaluate("window.stayed = true");
      for (const query of ["必胜", "medlar", "medlar", "quince"]) await finds(query);
      expect(await reader.code("long")).toBe(LONG);

      await reader.click(`${cell("long")} [data-source] .t-comment`);
      await reader.waitFor(`${cell("long")} .cm-content:focus`);
      for (const query of ["damson", "quince", "quince", "ripe plum"]) await finds(query);
      expect(await reader.count(".edited")).toBe(0);
      expect(await reader.tab.evaluate("window.stayed")).toBe(true);
    });
  });

  test("search finds code that the reader has edited, or else its heading and not the solution", async () => {
    const reader = new Reader(await newTab());
    async function editAndSearch(source: string) {
      await reader.tab.goto(`${site.url}deep/long.html`);
      await reader.retype("short", source);
      await reader.tab.goto(site.url);
      await search(reader, "damson");
      await reader.waitFor(`${cell("short")} .cm-content`);
    }
    await editAndSearch(`0; ${SHORT}`);
    await expect.poll(() => reader.tab.evaluate(`(${marked})()`)).toBe("damson");
    await editAndSearch("0;");
    await reader.waitFor(["h2:focus", "Orchard"]);
    expect(await reader.count(".spoiler[open]")).toBe(0);
  });

  test("a run's table of 30,000 rows scrolls to its end under its header", async () => {
    const reader = new Reader(await newTab());
    await reader.tab.goto(`${site.url}deep/long.html`);
    await reader.run("short", ROWS);
    await reader.waitFor(".rich table");
    const view = () =>
      reader.see(".rich", ([box]) => {
        box.scrollTop = box.scrollHeight;
        const [{ top, bottom, height }, head, last] = [
          box,
          box.querySelector("th"),
          box.querySelector("tbody:last-child tr:last-child"),
        ].map((each) => each.getBoundingClientRect());
        const inBox = (part: DOMRect) => part.top >= top && part.bottom <= bottom;
        return [box.querySelectorAll("td").length, height < innerHeight, inBox(head), inBox(last)];
      });
    await expect.poll(view).toEqual([30_000, true, true, true]);
  });
}
