import { readFileSync } from "node:fs";
import { newPage } from "../support/browser.js";

/** What the reader's path needs of a browser: one tab in a fresh profile, closed when the test ends. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page, awaited. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  /** Keys held together, such as "Shift+Enter". */
  press(chord: string): Promise<unknown>;
  /** The file that the page saves in answer to `act`. */
  download(act: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }>;
}

export async function chromiumTab(): Promise<Tab> {
  const page = await newPage({ reducedMotion: "no-preference" });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    press: (chord) => page.keyboard.press(chord),
    async download(act) {
      const [file] = await Promise.all([page.waitForEvent("download"), act()]);
      return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    },
  };
}
