import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { parseIpynb } from "../../lib/notebook/read.js";
import { newPage, open, publish } from "../support/browser.js";
import { cellOn, codeIn, dockOn, outputOf, rerun, retype } from "../support/cells.js";
import { folder, playproof, put } from "../support/cli.js";
import { code, notebook, text } from "../support/notebooks.js";

const lesson = notebook(code("1 + 1"), code("2 + 2"), text("Words"), code("'un\\ntouched'"));
let url: string;
beforeAll(async () => {
  url = `${(await publish(folder({ "a.ipynb": lesson }))).url}a.html`;
});

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const expectCode = (page: Page, id: string, source: string) =>
  expect.poll(() => codeIn(cellOn(page, id))).toBe(source);

async function earlierCode(page: Page, id: string): Promise<string[]> {
  await cellOn(page, id).getByText("Your earlier code").click();
  return cellOn(page, id).locator(".drafts pre").allInnerTexts();
}

/** A site of its own, and a way to publish it again. */
async function republishable() {
  const source = folder({ "a.ipynb": lesson });
  const site = await publish(source);
  const page = await open(`${site.url}a.html`);
  async function republish(changed: object) {
    put(source, { "a.ipynb": changed });
    expect(playproof(["build", source, "--out", site.out]).status).toBe(0);
    await page.reload();
  }
  return { page, republish };
}

test("edits survive a reload, with the author's output marked stale", async () => {
  const page = await open(url);
  await retype(cellOn(page, "c0"), "'mine'");
  await page.reload();
  await expectCode(page, "c0", "'mine'");
  expect(await cellOn(page, "c0").getByText("Stale").isVisible()).toBe(true);
});

test("when the author changes an edited cell, the reader keeps either version", async () => {
  const { page, republish } = await republishable();
  await retype(cellOn(page, "c0"), "'mine 0'");
  await retype(cellOn(page, "c1"), "'mine 1'");
  await republish(notebook(code("'theirs 0'"), code("'theirs 1'")));
  await cellOn(page, "c0").getByRole("button", { name: "Keep mine" }).click();
  await page.reload();
  await cellOn(page, "c1").getByRole("button", { name: "Use the author’s" }).click();
  await page.reload();
  await expectCode(page, "c0", "'mine 0'");
  await expectCode(page, "c1", "'theirs 1'");
  expect(await page.getByText("The author has changed").count()).toBe(0);
});

test("an edit follows a cell whose id changed, and is shown when its cell has gone", async () => {
  const { page, republish } = await republishable();
  await retype(cellOn(page, "c0"), "'moved'");
  await retype(cellOn(page, "c1"), "'orphan'");
  await republish(notebook({ ...code("1 + 1"), id: "renamed" }));
  await expectCode(page, "renamed", "'moved'");
  await dockOn(page).getByText("'orphan'").waitFor();
});

test.each([
  [
    "full",
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
  ],
  [
    "switched off",
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
  ],
])("storage that is %s breaks nothing", async (_, sabotage) => {
  const page = await newPage();
  await page.addInitScript(sabotage);
  await page.goto(url);
  await press(page, "Switch between light and dark");
  expect(await rerun(cellOn(page, "c0"), "6 * 7")).toBe("42");
  await dockOn(page).getByText("cannot save your edits").waitFor();
});

test("a shared link shows its edits, runs nothing, and leaves the reader's own alone", async () => {
  const sender = await open(url, { permissions: ["clipboard-read", "clipboard-write"] });
  await retype(cellOn(sender, "c0"), "'送る ' + 7");
  await press(sender, "Share");
  const link = await sender.getByLabel("Link to share").inputValue();
  await dockOn(sender).getByText("Link copied").waitFor();
  expect(await sender.evaluate(() => navigator.clipboard.readText())).toBe(link);

  const page = await open(url);
  await retype(cellOn(page, "c0"), "'own'");
  await page.goto("about:blank");
  await page.goto(link);
  await expectCode(page, "c0", "'送る ' + 7");
  expect([await outputOf(cellOn(page, "c0")), page.workers().length]).toEqual(["2", 0]);
  await cellOn(page, "c0").getByRole("button", { name: "Run" }).click();
  await expect.poll(() => outputOf(cellOn(page, "c0"))).toBe("送る 7");
  await retype(cellOn(page, "c0"), "'tinkered'");
  await page.reload();
  await expectCode(page, "c0", "'tinkered'");
  await press(page, "Back to mine");
  await expectCode(page, "c0", "'own'");
  expect(await earlierCode(page, "c0")).toEqual(["'tinkered'"]);
  await press(page, "Discard");

  await page.goto(link);
  await expectCode(page, "c0", "'送る ' + 7");
  await page.goBack();
  await expectCode(page, "c0", "'own'");
  await page.goForward();
  await press(page, "Keep as mine");
  await page.reload();
  await expectCode(page, "c0", "'送る ' + 7");
  expect(await earlierCode(page, "c0")).toEqual(["'own'"]);
  await press(page, "Bring back");
  await expectCode(page, "c0", "'own'");
  await page.goto(link.slice(0, -6));
  await dockOn(page).getByText("damaged or was cut short").waitFor();
});

test("edits too long for a link get no link", async () => {
  const page = await open(url);
  await retype(cellOn(page, "c0"), `"${"x".repeat(2_000_000)}"`);
  await press(page, "Share");
  await dockOn(page).getByText("too long for a link").waitFor();
  expect(await page.getByLabel("Link to share").count()).toBe(0);
});

test("two tabs show the same code, and either can undo the other's Reset page", async () => {
  const page = await open(url);
  const second = await page.context().newPage();
  await second.goto(url);
  await retype(cellOn(page, "c0"), "'answer'");
  await expectCode(second, "c0", "'answer'");
  await press(second, "Reset page");
  await expectCode(page, "c0", "1 + 1");
  await retype(cellOn(second, "c1"), "'newer'");
  await press(page, "Undo");
  await second.reload();
  await expectCode(second, "c0", "'answer'");
  await expectCode(second, "c1", "'newer'");
});

test("a solved Markdown exercise, its answer and its link follow the author's change", async () => {
  const lessonWith = (name: string, comment: string) => ({
    "a.md": `\`\`\`typescript tags=["exercise"]\n${comment}import { verdict } from "playproof/study";\nconst ${name} = 0;\nverdict(${name} > 0, "")\n\`\`\``,
  });
  const source = folder(lessonWith("n", ""));
  const site = await publish(source);
  const page = await open(`${site.url}a.html`);
  const cell = page.locator("[data-exercise]");
  const answer = (await codeIn(cell)).replace("0;", "5;");
  await rerun(cell, answer);
  await press(page, "Share");
  const link = await page.getByLabel("Link to share").inputValue();
  put(source, lessonWith("count", "// Make it positive.\n"));
  expect(playproof(["build", source, "--out", site.out]).status).toBe(0);
  await page.goto(site.url);
  await page.getByText("All 1 done").waitFor();
  for (const reader of [page, await newPage()]) {
    await reader.goto(reader === page ? `${site.url}a.html` : link);
    await expect.poll(() => codeIn(reader.locator("[data-exercise]"))).toBe(answer);
  }
});

test("version 1 of saved edits and of share links opens", async () => {
  const page = await open(url);
  const record = {
    version: 1,
    cells: { c1: { source: "'saved'", base: "2 + 2", between: "c0 " } },
  };
  await page.evaluate(
    (json) => localStorage.setItem("playproof:edits:/sub%20path/a", json),
    JSON.stringify(record),
  );
  await page.reload();
  await expectCode(page, "c1", "'saved'");
  await page.goto(`${url}#share=1.${deflateSync(`{"c0":"'shared'"}`).toString("base64url")}`);
  await expectCode(page, "c0", "'shared'");
});

test("Download gives a notebook with the edits, and no output that belongs to other code", async () => {
  const page = await open(url);
  await rerun(cellOn(page, "c0"), "'ran'");
  await retype(cellOn(page, "c1"), "'not run'");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download notebook" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("a.ipynb");
  expect(parseIpynb(readFileSync(await download.path(), "utf8"), "a.ipynb").cells).toMatchObject([
    { source: "'ran'", outputs: [{ text: "ran\n" }] },
    { source: "'not run'", outputs: [] },
    { source: "Words" },
    { outputs: [{ text: "un\ntouched\n" }] },
  ]);
});
