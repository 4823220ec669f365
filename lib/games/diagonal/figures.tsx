import { drawing } from "../../display/drawing.js";
import { figure } from "../../display/figure.js";
import type { Display } from "../../display/mime.js";
import { widget } from "../../display/widget.js";
import { requireOneOf, requireOptions, requireWhole } from "../../math/checks.js";
import { corner, type List } from "./endless.js";
import { dodge, type Grid } from "./rows.js";
import { newGame, type Position, requirePosition, type Side } from "./rules.js";
import {
  describeSheet,
  MOST_DRAWN,
  pitchToFit,
  Sheet,
  type SheetProps,
  sheetSize,
} from "./sheet.js";

export interface BoardOptions {
  /** Squares a side, from 1 to 12. */
  size?: number;
  /** The side that the reader takes at first. */
  side?: Side;
}

const MODULE = "playproof/diagonal/widget";

/** How far into an endless list the explorer can travel. */
const EXPLORED = 50;

function sheetFigure(sheet: Omit<SheetProps, "pitch">, caption?: string): Display {
  const { size } = sheet.position;
  requireWhole(size, "the size of a drawn grid", 1, MOST_DRAWN);
  const pitch = Math.min(40, pitchToFit(size, 400));
  const svg = drawing(...sheetSize(size, pitch), <Sheet {...sheet} pitch={pitch} />);
  return figure(svg, describeSheet(sheet.position), caption);
}

function dodged(grid: Grid): Position {
  return { answer: dodge(grid), size: grid.length, rows: grid };
}

/** A game so far, with the rows that no longer match B's in grey. */
export function positionFigure(position: Position, caption?: string): Display {
  requirePosition(position);
  return sheetFigure({ position }, caption);
}

/** A full grid, its diagonal in gold, and the row that dodges it. */
export function gridFigure(grid: Grid, caption?: string): Display {
  return sheetFigure({ position: dodged(grid), lit: true }, caption);
}

/** The top left of an endless list, and the start of the row that dodges it. */
export function listFigure(list: List, caption?: string): Display {
  return sheetFigure({ position: dodged(corner(list, 7)), lit: true, from: 1 }, caption);
}

/** A board on which to play either side against the computer. */
export function diagonalBoard(options: BoardOptions = {}): Display {
  requireOptions(options, ["size", "side"], ["rows", "answer"]);
  const { size = 6, side = "A" } = options;
  requireOneOf(side, "side", ["A", "B"]);
  const still = positionFigure(newGame(size));
  return widget({ module: MODULE, name: "board", props: { size, side }, still });
}

/** A grid whose squares can be changed, while B's row keeps out of the way. */
export function gridEditor(grid: Grid): Display {
  return widget({ module: MODULE, name: "editor", props: { grid }, still: gridFigure(grid) });
}

/** A window that slides down the diagonal of an endless list, for its first 50 rows. */
export function listExplorer(list: List): Display {
  const props = { grid: corner(list, EXPLORED) };
  return widget({ module: MODULE, name: "explorer", props, still: listFigure(list) });
}
