import { refuse, requireFlags, requireList, requireOneOf, requireOptions } from "../math/checks.js";
import type { Exact, Rational } from "../math/rational.js";
import { drawChart } from "./chart-picture.js";
import { figure } from "./figure.js";
import { type Display, FIGURE, PLOTLY } from "./mime.js";
import { colors, plainColor, SERIES_COLORS } from "./palette.js";
import type { PlotlyFigure, Trace } from "./plotly.js";

export interface Series {
  name?: string;
  x: ArrayLike<Exact | string>;
  y: ArrayLike<Exact>;
  /** A line when left out. */
  kind?: "line" | "dashed" | "steps" | "dots" | "bars";
  /** One of `colors`, or any CSS colour. */
  color?: string;
  /** Half the height of each point's error bar. */
  error?: ArrayLike<Exact>;
}

export interface Axes {
  /** What the chart shows; it is the caption, and the description for those who cannot see it. */
  title: string;
  /** The names of the axes. */
  x: string;
  y: string;
}

export interface ChartOptions extends Axes {
  series: readonly Series[];
  logX?: boolean;
  logY?: boolean;
}

export interface HeatmapOptions extends Axes {
  /** `values[y][x]`, with y counted upwards from 0. */
  values: readonly ArrayLike<Exact>[];
  /** What a value means. */
  value: string;
  color?: string;
}

// Engines differ in the last digits of sin, log and the like; a chart has no use for those.
const rounded = (value: number): number =>
  Number.isInteger(value) ? value : Number(value.toPrecision(7));

const isExact = (value: unknown): value is Exact =>
  typeof value === "number" ||
  typeof value === "bigint" ||
  typeof (value as Rational)?.toNumber === "function";

function plottable(value: Exact): number {
  return rounded(typeof value === "object" ? value.toNumber() : Number(value));
}

function numbersOf(values: ArrayLike<unknown>, name: string): number[] {
  requireList(values, name);
  return Array.from(values, (value, at) =>
    isExact(value)
      ? plottable(value)
      : refuse(`${name}[${at}]`, "a number, a bigint or a Rational", value),
  );
}

function traceOf(series: Series, at: number): Trace {
  const place = `series[${at}]`;
  requireOptions(series, ["name", "x", "y", "kind", "color", "error"], [], place);
  const { name, x, color } = series;
  const kind = series.kind ?? "line";
  requireOneOf(kind, `${place}.kind`, ["line", "dashed", "steps", "dots", "bars"]);
  requireList(x, `${place}.x`);
  const y = numbersOf(series.y, `${place}.y`);
  const error = series.error && numbersOf(series.error, `${place}.error`);
  for (const [what, { length }] of Object.entries({ y, error: error || y })) {
    if (length === x.length) continue;
    throw new RangeError(`series ${at + 1} has ${x.length} x values and ${length} ${what} values`);
  }
  const paint = { color: plainColor(color ?? SERIES_COLORS[at % SERIES_COLORS.length]) };
  const points: Trace = {
    name: String(name ?? ""),
    x: Array.from(x, (value) => (isExact(value) ? plottable(value) : value)),
    y,
    ...(error && {
      error_y: { type: "data", array: error, color: plainColor(colors.ink) },
    }),
  };
  if (kind === "bars") return { ...points, type: "bar", marker: paint };
  if (kind === "dots") return { ...points, type: "scatter", mode: "markers", marker: paint };
  const line = {
    ...paint,
    dash: kind === "dashed" ? "dash" : "solid",
    shape: kind === "steps" ? "hv" : "linear",
  };
  return { ...points, type: "scatter", mode: "lines", line };
}

function plotted(
  { title, x, y, logX, logY }: Axes & Partial<ChartOptions>,
  data: Trace[],
): Display {
  requireFlags({ logX, logY });
  const axis = (text: string, log?: boolean) => ({ title: { text }, ...(log && { type: "log" }) });
  const layout = { title: { text: title }, xaxis: axis(x, logX), yaxis: axis(y, logY) };
  const plot: PlotlyFigure = JSON.parse(JSON.stringify({ data, layout }));
  const svg = drawChart(plot, 640);
  if (svg === undefined) throw new RangeError(`the chart "${title}" has no points to draw`);
  const { [FIGURE]: _, ...picture } = figure(svg, `Chart of ${y} against ${x}.`, title);
  return { ...picture, [PLOTLY]: plot };
}

/** A Plotly chart of lines, dots or bars, with a picture of it for where Plotly is not loaded. */
export function chart(options: ChartOptions): Display {
  requireOptions(options, ["title", "x", "y", "series", "logX", "logY"]);
  requireList(options.series, "series");
  return plotted(options, options.series.map(traceOf));
}

/** A Plotly heatmap: the larger a value, the stronger its square's colour. */
export function heatmap(options: HeatmapOptions): Display {
  requireOptions(options, ["title", "x", "y", "value", "values", "color"], ["logX", "logY"]);
  const { x, y, value, values, color = colors.b } = options;
  requireList(values, "values");
  const trace: Trace = {
    type: "heatmap",
    z: Array.from(values, (row, at) => numbersOf(row, `values[${at}]`)),
    colorscale: [
      [0, plainColor(colors.paper)],
      [1, plainColor(color)],
    ],
    colorbar: { title: { text: value, side: "right" }, thickness: 12, outlinewidth: 0 },
    hovertemplate: `${x} %{x}, ${y} %{y}<br>${value} %{z}<extra></extra>`,
  };
  return plotted(options, [trace]);
}
