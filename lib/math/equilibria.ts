import { requireList } from "./checks.js";
import { range } from "./lists.js";
import { type Exact, type Rational, rational } from "./rational.js";

/** What each player gets, in two tables of one shape: `[row's choice][column's choice]`. */
export interface MatrixGame<Entry = Exact> {
  row: readonly (readonly Entry[])[];
  column: readonly (readonly Entry[])[];
}

/** A chance for each of each player's choices, such that neither gains by changing alone. */
export interface Equilibrium {
  row: Rational[];
  column: Rational[];
  rowPayoff: Rational;
  columnPayoff: Rational;
}

type Matrix = Rational[][];

/** A mix, with what each of the opponent's replies earns against it and the best of those. */
interface Corner {
  mix: Rational[];
  replies: Rational[];
  best: Rational;
}

/** As many linear systems as a game of 8 by 8 needs. */
const MOST_SYSTEMS = 12_870;

function subsets(count: number, size: number): number[][] {
  if (size === 0) return [[]];
  return range(count).flatMap((last) => subsets(last, size - 1).map((rest) => [...rest, last]));
}

/** Gauss–Jordan on rows of coefficients, each ending in its total. Undefined unless unique. */
function solve(rows: Matrix): Rational[] | undefined {
  for (let at = 0; at < rows.length; at++) {
    const found = rows.findIndex((row, index) => index >= at && row[at].numerator !== 0n);
    if (found < 0) return undefined;
    const pivot = rows[found].map((entry) => entry.div(rows[found][at]));
    rows[found] = rows[at];
    rows = rows.map((row, index) =>
      index === at ? pivot : row.map((entry, column) => entry.sub(pivot[column].mul(row[at]))),
    );
  }
  return rows.map((row) => row[rows.length]);
}

/** The mix of the `used` choices against which the `tied` replies are all best, if there is one. */
function cornerAt(earnings: Matrix, used: number[], tied: number[]): Corner | undefined {
  const [zero, one] = [rational(0), rational(1)];
  const solved = solve([
    [...used.map(() => one), zero, one],
    ...tied.map((reply) => [...used.map((choice) => earnings[reply][choice]), one.neg(), zero]),
  ]);
  const best = solved?.pop();
  if (!solved || !best || solved.some((chance) => chance.numerator < 0n)) return undefined;
  const mix = earnings[0].map((_, choice) => solved[used.indexOf(choice)] ?? zero);
  const replies = earnings.map((row) =>
    row.reduce((total, entry, choice) => total.add(entry.mul(mix[choice])), zero),
  );
  return replies.some((reply) => reply.compare(best) > 0) ? undefined : { mix, replies, best };
}

/** The corners of the opponent's best payoff, given their `earnings[reply][choice]`. */
function corners(earnings: Matrix): Corner[] {
  const [replies, choices] = [earnings.length, earnings[0].length];
  const found = new Map<string, Corner>();
  for (let size = 1; size <= Math.min(replies, choices); size++) {
    const ties = subsets(replies, size);
    for (const used of subsets(choices, size)) {
      for (const tied of ties) {
        const corner = cornerAt(earnings, used, tied);
        if (corner) found.set(corner.mix.join(), corner);
      }
    }
  }
  return [...found.values()];
}

function usesBestReplies({ mix }: Corner, { replies, best }: Corner): boolean {
  return mix.every((chance, choice) => chance.numerator === 0n || replies[choice].equals(best));
}

function readTables(game: MatrixGame): Matrix[] {
  requireList(game?.row, "row", 1);
  requireList(game.column, "column", 1);
  requireList(game.row[0], "row[0]", 1);
  const [height, width] = [game.row.length, game.row[0].length];
  const systems = range(height).reduce((ways, at) => (ways * (width + at + 1)) / (at + 1), 1);
  if (systems > MOST_SYSTEMS) {
    throw new RangeError(
      `a game of ${height} by ${width} is too large; 8 by 8, 4 by 21 and 2 by 158 are the limits`,
    );
  }
  return (["row", "column"] as const).map((name) => {
    if (game[name].length !== height || game[name].some((line) => line?.length !== width)) {
      throw new RangeError(`the table "${name}" must have ${height} lines of ${width} payoffs`);
    }
    return game[name].map((line, at) => {
      requireList(line, `${name}[${at}]`);
      return Array.from(line, (entry) => rational(entry));
    });
  });
}

/**
 * Every extreme Nash equilibrium of a two-player game, exactly; there is always at least one.
 * Where ties make a whole segment or region of equilibria, these are its corners.
 */
export function equilibria(game: MatrixGame): Equilibrium[] {
  const [rowTable, columnTable] = readTables(game);
  const columnMixes = corners(rowTable);
  const rowMixes = corners(columnTable[0].map((_, at) => columnTable.map((line) => line[at])));
  return rowMixes.flatMap((row) =>
    columnMixes
      .filter((column) => usesBestReplies(row, column) && usesBestReplies(column, row))
      .map((column) => ({
        row: [...row.mix],
        column: [...column.mix],
        rowPayoff: column.best,
        columnPayoff: row.best,
      })),
  );
}
