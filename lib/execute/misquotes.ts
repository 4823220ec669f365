import { MISQUOTE, type Misquote, OTHER_VALUES } from "../display/mime.js";
import { dataOf, hasTag, placeOf } from "../notebook/cells.js";
import type { Notebook } from "../notebook/types.js";

/** Each value that an executed notebook's text quotes and its cells no longer give. */
export function misquoteFaults({ cells }: Notebook, file: string): string[] {
  return cells.flatMap((cell, at) =>
    (hasTag(cell, "skip-execution") ? [] : dataOf<Misquote>(cell, MISQUOTE))
      .flatMap(({ differences }) => differences)
      .map((difference) => `${placeOf(file, at)}: ${OTHER_VALUES.toLowerCase()}: ${difference}`),
  );
}
