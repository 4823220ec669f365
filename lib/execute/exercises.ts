import { VERDICT, type Verdict } from "../display/mime.js";
import { dataOf, hasTag, placeOf } from "../notebook/cells.js";
import type { Notebook } from "../notebook/types.js";

/** What is wrong with an executed notebook's exercises: each starter must fail and each solution pass. */
export function exerciseFaults({ cells }: Notebook, file: string): string[] {
  const faults: string[] = [];
  let starterChecked: boolean | undefined;
  cells.forEach((cell, at) => {
    if (cell.cell_type !== "code") return;
    const verdicts = dataOf<Verdict>(cell, VERDICT);
    const [checked, failed] = [verdicts.length > 0, verdicts.find(({ passed }) => !passed)];
    const fault = (cause: string): number => faults.push(`${placeOf(file, at)}: ${cause}`);
    if (hasTag(cell, "exercise")) {
      starterChecked = checked;
      if (checked && !failed) fault("the exercise's starter already passes its check");
    } else if (hasTag(cell, "solution")) {
      if (failed) fault(`the solution fails its check: ${failed.message}`);
      if (starterChecked === !checked)
        fault("an exercise and its solution must both reach their check, but only one did");
      starterChecked = undefined;
    }
  });
  return faults;
}

/** Warns of each exercise that ran and gave no verdict. */
export function uncheckedExercises({ cells }: Notebook, file: string): string[] {
  const why =
    "this exercise reaches no check, so no answer can solve it; end it with a call of `check` or `verdict`";
  return cells.flatMap((cell, at) =>
    cell.cell_type === "code" &&
    hasTag(cell, "exercise") &&
    !hasTag(cell, "skip-execution") &&
    dataOf(cell, VERDICT).length === 0
      ? [`${placeOf(file, at)}: ${why}`]
      : [],
  );
}
