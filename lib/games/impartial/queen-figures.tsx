import type { JSX } from "preact";
import { drawing } from "../../display/drawing.js";
import { figure } from "../../display/figure.js";
import type { Display } from "../../display/mime.js";
import { colors } from "../../display/palette.js";
import { widget } from "../../display/widget.js";
import { isMapped, requireFlags, requireOptions, requireWhole } from "../../math/checks.js";
import { range } from "../../math/lists.js";
import { solve } from "./grundy.js";
import { Chequers, centreOf, type Grid, Lamps, losingSquares, Queen, sideOf } from "./shapes.js";
import { queenMoves, requireSquare, type Square } from "./wythoff.js";

export interface QueenOptions {
  /** Squares along each side: 12 when left out. */
  size?: number;
  queen?: Square;
  /** How many losing pairs to light, from the corner outwards. */
  pairs?: number;
  /** Strike out every square from which the queen can reach a lit one. */
  rays?: boolean;
  /** Write each square's Grundy value on it, and mark the queen's square and those she can reach. */
  values?: boolean;
  caption?: string;
}

const OPTIONS = ["size", "queen", "pairs", "rays", "values", "caption"];

function raysFrom([x, y]: Square, grid: Grid): string {
  const last = grid.size - 1;
  const slide = last - Math.max(x, y);
  return [
    [last, y],
    [x, last],
    [x + slide, y + slide],
  ]
    .map((end) => `M${centreOf([x, y], grid)}L${centreOf(end, grid)}`)
    .join("");
}

function Values({ grid, queen }: { grid: Grid; queen?: Square }): JSX.Element {
  const { value } = solve(queenMoves);
  const reached = queen ? queenMoves(queen).map(String) : [];
  const squares = range(grid.size).flatMap((x) => range(grid.size).map((y) => [x, y]));
  return (
    <>
      {squares.map((square) => {
        const [x, y] = centreOf(square, grid);
        const [own, option] = [String(square) === String(queen), reached.includes(String(square))];
        return (
          <>
            {(own || option) && (
              <circle
                cx={x}
                cy={y}
                r={Math.round(grid.pitch * 0.42)}
                fill={own ? colors.ink : colors.card}
                stroke={own ? colors.ink : colors.a}
                stroke-width="2"
              />
            )}
            <text x={x} y={y + 5} fill={own ? colors.paper : undefined}>
              {value(square)}
            </text>
          </>
        );
      })}
    </>
  );
}

/** A picture of Wythoff's game as a queen on a board. */
export function queenFigure(options: QueenOptions = {}): Display {
  requireOptions(options, OPTIONS);
  const { size = 12, queen, pairs = 0, rays = false, values = false, caption } = options;
  requireFlags({ rays, values });
  requireWhole(size, "size", 2, values ? 16 : 48);
  requireWhole(pairs, "pairs", 0);
  if (queen) requireSquare(queen, size - 1);
  const grid = { size, pitch: Math.min(36, Math.floor(360 / size)) };
  const lit = losingSquares(Math.min(pairs, size), size);
  const svg = drawing(sideOf(grid), sideOf(grid), [
    <Chequers grid={grid} goal={!values} />,
    rays && (
      <path
        d={lit.map((square) => raysFrom(square, grid)).join("")}
        stroke={colors.b}
        stroke-width="2"
        stroke-linecap="round"
      />
    ),
    <Lamps squares={lit} grid={grid} />,
    values && <Values grid={grid} queen={queen} />,
    queen && !values && (
      <g transform={`translate(${centreOf(queen, grid)})`}>
        <Queen pitch={grid.pitch} />
      </g>
    ),
  ]);
  const told = [
    `A board of ${size} by ${size} squares.`,
    queen && `The queen is on (${queen.join(", ")}).`,
    values && "Each square shows its Grundy value.",
    lit.length > 0 && `Lit squares: ${lit.map((square) => `(${square.join(", ")})`).join(", ")}.`,
  ];
  return figure(svg, told.filter(Boolean).join(" "), caption);
}

/** A board on which to race this queen to the corner against a perfect opponent. */
export function queenBoard(
  queen: Square,
  options: { size?: number; lamps?: boolean } = {},
  ...mapped: never[]
): Display {
  if (!isMapped(options, mapped[0])) requireOptions(options, ["size", "lamps"], OPTIONS);
  const { size = 12, lamps = false } = options;
  requireFlags({ lamps });
  requireWhole(size, "size", 2, 24);
  requireSquare(queen, size - 1);
  if (queen[0] + queen[1] === 0) throw new RangeError("the queen must start outside the corner");
  return widget({
    module: "playproof/impartial/widget",
    name: "queen",
    props: { start: queen, size, lamps },
    still: queenFigure({ size, queen, pairs: lamps ? size : 0 }),
  });
}
