import { beforeAll, expect, test } from "vitest";
import { open, PHONE, scrollsSideways, served, violations } from "../support/browser.js";
import { folder } from "../support/cli.js";
import { notebook, stored, text } from "../support/notebooks.js";
import { display } from "../support/outputs.js";
import { build, STORED } from "../support/site.js";

const rows = (count: number, row: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => row(at)).join("");
const markdownTable = (count: number) =>
  `| n | Square |\n|-:|-|\n${rows(count, (at) => `| ${at} | ${at * at} |\n`)}`;
const htmlTable = (count: number) =>
  `<table><tr><th>n<th>Square${rows(count, (at) => `<tr><td>${at}<td>${at * at}`)}</table>`;
const output = (type: string, content: string) => stored(display({ [type]: content }));

const TABLES = {
  "in-text": text(markdownTable(120)),
  "long-in-text": text(markdownTable(1200)),
  "markdown-output": output("text/markdown", markdownTable(120)),
  "html-output": output("text/html", htmlTable(1200)),
  "with-rowspan": output(
    "text/html",
    htmlTable(1200).replace("<td>1<td>1", "<td>1<td rowspan=2>1").replace("<td>4<tr>", "<tr>"),
  ),
};
const OTHERS = {
  list: output("text/markdown", "- item\n".repeat(200)),
  pre: output("text/html", `<pre>${"line\n".repeat(300)}</pre>`),
  paragraph: output("text/html", "word ".repeat(5000)),
  picture: output("image/svg+xml", '<svg width="9" height="9000"></svg>'),
  many: stored(...Array.from({ length: 200 }, () => display({ "text/html": "<p>One</p>" }))),
  framed: output("text/html", `<style></style>${htmlTable(300)}`),
};

let url: string;
beforeAll(async () => {
  const cells = Object.entries({ ...TABLES, ...OTHERS, short: text(markdownTable(49)) });
  const files = Object.fromEntries(cells.map(([name, cell]) => [`${name}.ipynb`, notebook(cell)]));
  url = (await served((await build(folder(files), STORED)).out)).url;
});

const pageHeight = () => document.documentElement.scrollHeight;

test.each(Object.keys(TABLES))("a table scrolls by keyboard under its header: %s", async (name) => {
  const page = await open(`${url}${name}.html`, { ...PHONE, javaScriptEnabled: false });
  expect(await page.evaluate(pageHeight)).toBeLessThan(1400);
  expect(await scrollsSideways(page)).toBe(false);
  const box = page.locator("main .tall").first();
  await box.press("End");
  const [head, last] = [page.locator("th").last(), page.locator("td").last()];
  async function inBox() {
    const [frame, ...parts] = await Promise.all(
      [box, head, last].map((each) => each.boundingBox()),
    );
    return parts.map(({ y, height }) => y >= frame.y && y + height <= frame.y + frame.height + 1);
  }
  await expect.poll(inBox).toEqual([true, true]);
  expect((await last.boundingBox()).x).toBe((await head.boundingBox()).x);
  await page.emulateMedia({ media: "print" });
  expect(await page.evaluate(pageHeight)).toBeGreaterThan(30 * (await page.locator("tr").count()));
});

test.each(Object.keys(OTHERS))("a tall output has a box, and prints whole: %s", async (name) => {
  const page = await open(`${url}${name}.html`, PHONE);
  await page.locator("main :is(.outputs[tabindex], .outputs > [tabindex], iframe.tall)").waitFor();
  expect(await page.evaluate(pageHeight)).toBeLessThan(2700);
  await page.emulateMedia({ media: "print" });
  expect(await page.evaluate(pageHeight)).toBeGreaterThan(4000);
});

test("a table of 50 rows stands whole, and one in a box is accessible", async () => {
  const page = await open(`${url}short.html`, PHONE);
  const hidden = await page.locator("table").evaluate((it) => it.scrollHeight - it.clientHeight);
  expect(hidden).toBe(0);
  await page.goto(`${url}long-in-text.html`);
  expect(await violations(page)).toEqual([]);
});
