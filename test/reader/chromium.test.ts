import { beforeAll } from "vitest";
import { BOOK } from "../jupyter/chapters.js";
import { publish, type Site } from "../support/browser.js";
import { mainPath } from "./main-path.js";
import { chromiumTab } from "./tab.js";

let book: Site;
beforeAll(async () => {
  book = await publish(BOOK);
});

mainPath(chromiumTab, () => book);
