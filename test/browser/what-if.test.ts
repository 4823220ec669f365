import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { open, PHONE, publishChapter, scrollsSideways, violations } from "../support/browser.js";
import { cellOn, codeIn, outputOf, rerun } from "../support/cells.js";

const change = async (cell: Locator, from: string, to: string) =>
  rerun(cell, (await codeIn(cell)).replace(from, to));
const noticesIn = (cell: Locator) => cell.getByRole("note").allInnerTexts();

test("the Vickrey table takes another value, and another rule gets one notice above it", async () => {
  const page = await open(await publishChapter("05-vickrey"));
  const cell = cellOn(page, "6d797250");
  // With a value of 70, a rival's 20 leaves 50.
  await change(cell, "value: 60", "value: 70");
  expect(await cell.locator("tbody tr").first().innerText()).toMatch(/50\s+50\s+50/);
  expect(await cell.locator(".error").count()).toBe(0);

  await change(cell, "truthRows(secondPrice", "truthRows((b) => secondPrice(b, { reserve: 60 })");
  expect(await noticesIn(cell)).toEqual([expect.stringContaining("It says [50, 50, 50]")]);
  expect(await cell.locator("tbody tr").count()).toBe(7);
  expect(await violations(page)).toEqual([]);

  await rerun(
    cell,
    `${await codeIn(cell)}
for (let n = 1; n < 500; n++) await quoted(n, 0);
"The end";`,
  );
  expect(await noticesIn(cell)).toHaveLength(1);
  expect(await outputOf(cell)).toContain("The end");
});

test("a changed mark of the grid reaches its editor, on a phone", async () => {
  const page = await open(await publishChapter("03-diagonal"), PHONE);
  const editor = cellOn(page, "6c43ca6f");
  await change(cellOn(page, "2d8e6249"), '"OXXOXO"', '"XXXOXO"');
  await rerun(editor, await codeIn(editor));
  await editor.getByRole("button", { name: "Row 1, square 1: X" }).waitFor();
  expect(await noticesIn(editor)).toEqual([
    expect.stringContaining('It says "OOXXOX", and this gives "XOXXOX".'),
  ]);
  expect(await scrollsSideways(page)).toBe(false);
});
