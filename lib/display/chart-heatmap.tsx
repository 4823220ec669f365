import { AxesDrawing, extent, ruler } from "./chart-axes.js";
import { drawing } from "./drawing.js";
import { colors, themedColor } from "./palette.js";
import { type Trace, titleText } from "./plotly.js";

const SHADES = 31;

/** One path a shade, in grid units: far smaller than one rectangle a square. */
function shadePaths(
  rows: readonly (readonly number[])[],
  least: number,
  most: number,
): Map<number, string> {
  const paths = new Map<number, string>();
  rows.forEach((row, y) => {
    row.forEach((value, x) => {
      const shade = Math.round((SHADES * (value - least)) / (most - least));
      if (shade > 0 && value !== null)
        paths.set(shade, `${paths.get(shade) ?? ""}M${x} ${y}h1v1h-1z`);
    });
  });
  return paths;
}

export function drawHeatmap(
  trace: Trace,
  names: [string, string],
  width: number,
  height: number,
): string | undefined {
  const rows = trace.z;
  if (!Array.isArray(rows) || !Array.isArray(rows[0]) || trace.x || trace.y) return undefined;
  const across = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const up = rows.length;
  const box = { left: 50, right: width - 62, top: 10, bottom: height - 48 };
  const x = ruler([0, across - 1], [box.left, box.right], false, 0.5);
  const y = ruler([0, up - 1], [box.bottom, box.top], false, 0.5);
  const [least, most] = extent(rows.flat());
  const color = Array.isArray(trace.colorscale)
    ? themedColor(String(trace.colorscale.at(-1)?.[1]))
    : colors.b;
  const tall = box.bottom - box.top;
  const size = `${((box.right - box.left) / across).toFixed(3)} ${(-tall / up).toFixed(3)}`;
  const squares = (paths: Map<number, string>) =>
    [...paths].map(([shade, d]) => <path d={d} opacity={(shade / SHADES).toFixed(2)} />);
  const key = shadePaths(
    Array.from({ length: 16 }, (_, at) => [at]),
    0,
    15,
  );
  return drawing(width, height, [
    <g fill={color} shape-rendering="crispEdges">
      <g transform={`translate(${box.left} ${box.bottom}) scale(${size})`}>
        {squares(shadePaths(rows, least, most))}
      </g>
      <g transform={`translate(${box.right + 12} ${box.bottom}) scale(12 ${-tall / 16})`}>
        {squares(key)}
      </g>
    </g>,
    <AxesDrawing x={x} y={y} box={box} names={names} grid={false} />,
    <g fill={colors.muted} font-size="13" transform={`translate(${box.right + 42} ${box.top})`}>
      <text y="11">{Number(most.toPrecision(3))}</text>
      <text y={tall}>{Number(least.toPrecision(3))}</text>
      <text transform={`translate(2 ${tall / 2}) rotate(-90)`}>
        {titleText(trace.colorbar?.title)}
      </text>
    </g>,
  ]);
}
