import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { open, PHONE, served } from "../support/browser.js";
import { cellOn } from "../support/cells.js";
import { folder } from "../support/cli.js";
import { code, notebook, text } from "../support/notebooks.js";
import { build, STORED } from "../support/site.js";

let url: string;
beforeAll(async () => {
  const links = "[A link](#top) to pass over.\n\n".repeat(40);
  const lesson = notebook(
    ...["One", "Two", "Three"].map((name) => text(`## ${name}\n\n${links}`)),
    { ...code("// line\n".repeat(80)), id: "long" },
  );
  url = `${(await served((await build(folder({ "a.ipynb": lesson }), STORED)).out)).url}a.html`;
});

const uncovered = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => {
    const { left, top } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 5, top + 3));
  });

test.each([true, false])("Contents is in reach on a phone, scripts on: %s", async (on) => {
  const page = await open(`${url}#three`, { ...PHONE, javaScriptEnabled: on });
  for (const name of ["Two", "One"]) {
    const { x, y } = await page.getByText("Contents").boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await page.locator(".menu").getByRole("link", { name }).tap();
    await expect.poll(() => page.locator(".menu nav").isVisible()).toBe(false);
    expect(await page.locator(":target").innerText()).toBe(name);
    expect(await uncovered(page, ":target")).toBe(true);
  }
});

test("the masthead's controls take the focus without moving the page", async () => {
  const page = await open(`${url}#three`, PHONE);
  const before = await page.evaluate(() => scrollY);
  await page.locator(".skip").focus();
  for (const key of ["Tab", "Tab", "Enter", "Tab", "Escape", "Tab", "Enter"])
    await page.keyboard.press(key);
  await page.getByRole("searchbox").press("Escape");
  expect(await uncovered(page, '[data-action="search"]:focus')).toBe(true);
  expect(await page.evaluate(() => scrollY)).toBe(before);
});

test("it covers neither a focused link nor an editor's caret", async () => {
  const page = await open(`${url}#three`);
  for (let step = 0; step < 20; step++) {
    await page.keyboard.press("Shift+Tab");
    expect(await uncovered(page, ":focus")).toBe(true);
  }
  await cellOn(page, "long").locator(".t-comment").last().click();
  await page.locator(".cm-content:focus").waitFor();
  for (let step = 0; step < 50; step++) await page.keyboard.press("ArrowUp");
  const caretShows = () => {
    const { left, top } = getSelection().getRangeAt(0).getBoundingClientRect();
    return document.elementFromPoint(left, top + 1).closest(".cm-content") !== null;
  };
  await expect.poll(() => page.evaluate(caretShows)).toBe(true);
});
