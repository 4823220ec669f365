// Links into any release's book, and the lessons and sites that its authors have, still work.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readNotebook } from "../../lib/notebook/read.js";
import { BOOK } from "../jupyter/chapters.js";
import { newPage, open, publish, type Site } from "../support/browser.js";
import { cellOn, outputOf, rerun } from "../support/cells.js";
import { folder, playproof, put } from "../support/cli.js";
import { courseOf, RELEASES, recorded } from "./releases.js";

let book: Site;
beforeAll(async () => {
  book = await publish(BOOK);
});

describe.each(RELEASES)("%s", (release) => {
  test.each(Object.entries(recorded(release, "pages.json")))(
    "the book has %s, with its anchors, cells and download",
    async (address, { download, anchors, cells }) => {
      const page = await newPage();
      expect((await page.goto(book.url + address)).status()).toBe(200);
      const all = (name: string) =>
        page
          .locator(`[${name}]`)
          .evaluateAll((found, name) => found.map((each) => each.getAttribute(name)), name);
      expect(await all("id")).toEqual(expect.arrayContaining(anchors));
      expect(await all("data-cell")).toEqual(expect.arrayContaining(cells));
      const ids = readNotebook(join(book.out, download)).cells.map(({ id }) => id);
      expect(ids).toEqual(expect.arrayContaining(cells));
    },
  );

  test.each([
    ["executed", []],
    ["from its stored outputs", ["--no-execute"]],
  ])("its starter site builds %s, and its widgets and cells run", async (_, flags) => {
    const { url } = await publish(courseOf(release), ...flags);
    const page = await open(url);
    await page.getByRole("link", { name: "two dice", exact: true }).click();
    await page.getByRole("button", { name: "Roll two dice" }).click();
    await page.getByText(/You have rolled 7 in \d of 1/).waitFor();
    await page.getByRole("button", { name: "11", exact: true }).click();
    await page.getByRole("status").getByText("An 11 is 5 + 6").waitFor();
    await page.locator("playproof-chart svg").first().waitFor();
    const ways = cellOn(page, "d7bffb54");
    expect(await outputOf(ways)).toBe("6");
    expect(await rerun(ways, 'import { waysToRoll } from "./dice"; waysToRoll(4);')).toBe("3");

    // A Markdown lesson stores no outputs.
    await page.goto(`${url}02-birthdays.html`);
    const chance = page.locator("[data-cell]", { hasText: "function chanceOfMatch" });
    expect(await outputOf(chance)).toBe(flags.length === 0 ? "0.507" : "");
  });

  describe("a site that it built", () => {
    /** The release published this notebook as it stood, so the manifest holds its digest. */
    const DICE = "01-dice.ipynb";
    function oldSite() {
      const course = courseOf(release);
      const out = folder({
        ".playproof-site.json": recorded(release, "playproof-site.json"),
        [DICE]: readFileSync(join(course, DICE)),
        CNAME: "the author's own",
      });
      const build = () => playproof(["build", course, "--no-execute", "--out", out]);
      return { course, out, build };
    }

    test("has a changed lesson replaced", () => {
      const { course, out, build } = oldSite();
      put(course, { [DICE]: readFileSync(join(out, DICE), "utf8").replace("Try it.", "Roll!") });
      expect(build().status).toBe(0);
      expect(readFileSync(join(out, DICE), "utf8")).toContain("Roll!");
    });

    test("loses a deleted lesson, and keeps the author's own file", () => {
      const { course, out, build } = oldSite();
      rmSync(join(course, DICE));
      expect(build().status).toBe(0);
      expect([DICE, "CNAME"].filter((name) => existsSync(join(out, name)))).toEqual(["CNAME"]);
    });

    test("keeps a page that was changed by hand", () => {
      const { out, build } = oldSite();
      put(out, { "index.html": "by hand" });
      expect(build()).toMatchObject({ status: 1, stderr: expect.stringContaining("index.html") });
      expect(readFileSync(join(out, "index.html"), "utf8")).toBe("by hand");
    });
  });
});
