import { spawnSync } from "node:child_process";
import { beforeAll, describe, expect, test } from "vitest";
import { registerKernels } from "../../dist/lib/jupyter/kernels.js";
import { BOOK } from "../jupyter/chapters.js";
import { isolated, requireProgram } from "../jupyter/real/jupyter.js";
import { downloadEdited, expectEdited, mainPath } from "../reader/main-path.js";
import { chromiumTab } from "../reader/tab.js";
import { publish, type Site } from "../support/browser.js";
import { folder } from "../support/cli.js";
import { firefoxTab, webkitTab } from "./browsers.js";

let book: Site;
beforeAll(async () => {
  book = await publish(BOOK);
});

describe("Firefox", () => mainPath(firefoxTab, () => book));
describe("WebKit", () => mainPath(webkitTab, () => book));

/** nbformat mends some faults, such as a missing id, with only a warning. */
const VALIDATE = `import json, sys, warnings, nbformat
notebook = json.load(open(sys.argv[1], encoding="utf-8"))
warnings.simplefilter("error", nbformat.warnings.MissingIDFieldWarning)
warnings.simplefilter("error", nbformat.warnings.DuplicateCellId)
nbformat.validate(notebook)`;

function succeeds(program: string, args: string[], env = process.env): void {
  const { status, stderr, error } = spawnSync(program, args, { encoding: "utf8", env });
  expect(status, error?.message ?? stderr).toBe(0);
}

test.each([
  ["Chromium", chromiumTab],
  ["Firefox", firefoxTab],
  ["WebKit", webkitTab],
])("a download from %s satisfies nbformat, and runs through Jupyter", async (_, newTab) => {
  requireProgram("jupyter-nbconvert");
  const path = await downloadEdited(newTab, book);
  succeeds("python3", ["-c", VALIDATE, path]);
  const flags = ["--execute", "--inplace", "--ExecutePreprocessor.iopub_timeout=120"];
  succeeds("jupyter-nbconvert", [...flags, path], isolated(registerKernels(folder())));
  expectEdited(path);
});
