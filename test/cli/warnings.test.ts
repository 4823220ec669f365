import { expect, test } from "vitest";
import { folder, playproof } from "../support/cli.js";
import { code, notebook } from "../support/notebooks.js";

test("every command warns of an exercise that reaches no check, and a cached build too", () => {
  const cwd = folder({
    "a.ipynb": notebook(
      code('import { verdict } from "playproof/study"; verdict(false, "No.");', "exercise"),
      code("const answer = 0;", "exercise"),
    ),
  });
  const results = ["build", "build", "run", "check"].map((name) => playproof([name], { cwd }));
  expect(results[1].stdout).toContain("(0 executed)");
  for (const { status, stderr } of results) {
    expect(stderr.match(/^warning: .*?,.*?,/gm)).toEqual([
      "warning: a.ipynb, cell 2: this exercise reaches no check,",
    ]);
    expect(status).toBe(0);
  }
});
