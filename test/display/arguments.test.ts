import { chart, figure, heatmap, table, widget } from "../../lib/display/index.js";
import { PLOTLY, WIDGET } from "../../lib/display/mime.js";
import { rational } from "../../lib/math/index.js";
import { accepts, refuses } from "../support/slips.js";

const axes = { title: "T", x: "across", y: "up" };
const line = (series) => chart({ ...axes, series: [{ x: [1, 2], y: [3, 4], ...series }] });
const map = (values) => heatmap({ ...axes, value: "v", values });

refuses([
  [
    () => line({ kind: "bar" }),
    'series[0].kind must be one of "line", "dashed", "steps", "dots", "bars", not "bar"',
  ],
  [() => line({ type: "bars" }), '"name", "x", "y", "kind", "color", "error", not "type"'],
  [() => line({ y: [3, "4"] }), 'series[0].y[1] must be a number, a bigint or a Rational, not "4"'],
  [() => line({ error: [1] }), "2 x values and 1 error values"],
  [() => chart({ ...axes, series: [], logy: true }), '"logX", "logY", not "logy"'],
  [() => chart(axes), "series must be an array, not undefined"],
  [
    () => chart([1, 2]),
    "options must be an object like { title, x, y, series, logX, logY }, not an array",
  ],
  [() => map([1, 2]), "values[0] must be an array, not 1"],
  [() => table(["a"], [1, 2]), "row 1 must be an array, not 1"],
  [
    () => table(["a"], [[{ value: 1, tone: "red" }]]),
    'tone must be one of "a", "b", "good", "muted", not "red"',
  ],
  [() => table(["a"], [[{ value: 1, tones: "a" }]]), "{ value, tone }, not an object"],
  [() => table(["a"], [[1]], { caption: "C" }), "caption must be text, not an object"],
  [() => figure("<svg/>"), "description must be text, not undefined"],
  [() => widget({ module: "m", prop: {}, still: "s" }), 'not "prop"'],
]);

accepts([
  [
    () => table([0, 1n, rational(1, 2)], [Uint8Array.of(7, 8, 9)]),
    table(["0", "1", "1/2"], [["7", "8", "9"]]),
  ],
  [
    () => table(Uint8Array.of(0, 1), [[2n ** 64n, Int8Array.of(1, 2)]])["text/plain"],
    "0                     1\n18446744073709551616  1, 2",
  ],
  [() => line({ x: Uint8Array.of(1, 2), y: Float64Array.of(3, 4) }), line({})],
  [() => line({ x: [1n, 2n], y: BigInt64Array.of(3n, 4n) }), line({})],
  [
    () => line({ x: [rational(1, 4), 1], y: [rational(1, 2), 1], error: [rational(1, 8), 0n] }),
    line({ x: [0.25, 1], y: [0.5, 1], error: [0.125, 0] }),
  ],
  [() => line({ y: [NaN, 4] })[PLOTLY].data[0].y, [null, 4]],
  [
    () => map([Uint8Array.of(1, 2), [3n, rational(1, 2)]]),
    map([
      [1, 2],
      [3, 0.5],
    ]),
  ],
  [
    () => map([[-1], [-2, -3]])["image/svg+xml"],
    map([
      [-1, NaN],
      [-2, -3],
    ])["image/svg+xml"],
  ],
  [
    () => widget({ module: "m", props: { heaps: Uint8Array.of(1, 2) }, still: "s" })[WIDGET].props,
    { heaps: [1, 2] },
  ],
]);
