import { estimateMean, range, rational, seeded, sum } from "../../lib/math/index.js";
import { accepts, refuses } from "../support/slips.js";

refuses([
  [() => sum([rational(1, 2), 0.5]), "numbers[0] must be a finite number, not the Rational 1/2"],
  [() => sum([1, "2"]), 'numbers[1] must be a finite number, not "2"'],
  [() => sum([1, 2n]), "numbers[1] must be a finite number, not 2n"],
  [() => sum([1, NaN]), "numbers[1] must be a finite number, not NaN"],
  [() => sum([1, undefined]), "not undefined"],
  [() => sum([[1, 2], [3]]), "not an array"],
  [() => range(1e9), "n must be a whole number from 0 to 100000000, not 1000000000"],
  [() => range(1, 5), "not the two ends 1 and 5"],
  [() => range(0, 10, 2), "not the two ends 0 and 10"],
  [() => seeded(1).int(1, 6), "not the two ends 1 and 6"],
  [
    () => estimateMean([1, rational(1, 2)]),
    "samples[1] must be a finite number, not the Rational 1/2",
  ],
]);

accepts([
  [() => sum([rational(1, 2), rational(1, 3)]), rational(5, 6)],
  [() => sum([true, false, true]), 2],
  [() => sum(Uint8Array.of(200, 200)), 400],
  [() => sum([1, Infinity]), Infinity],
  [() => [[1, 2], [3]].map(sum), [3, 3]],
  [() => [2, 0, 1].map(range), [[0, 1], [], [0]]],
  [() => Array.from([1, 2], range), [[0], [0, 1]]],
  [() => [1, 1, 1].map(seeded(1).int), [0, 0, 0]],
]);
