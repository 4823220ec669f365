import { literalOf, requireList } from "../../math/checks.js";
import { range, requireNumbers } from "../../math/lists.js";

/** The numbers on a tile's two halves. The library always puts the smaller first. */
export type Tile = readonly [number, number];

/** The pips on all these tiles together. */
export function pips(tiles: readonly Tile[]): number {
  requireList(tiles, "tiles");
  const total = tiles.reduce((total, tile) => total + tile?.[0] + tile?.[1], 0);
  if (!Number.isInteger(total)) tiles.forEach(requireTile);
  return total;
}

/** The 28 tiles of a double-six set, lightest first. */
export const TILES: readonly Tile[] = Object.freeze(
  range(7)
    .flatMap((high) => range(high + 1).map((low): Tile => Object.freeze([low, high] as const)))
    .sort((p, q) => pips([p]) - pips([q])),
);

const PLACES = range(49).map((code) =>
  TILES.findIndex(([low, high]) => code === 7 * low + high || code === 7 * high + low),
);

/** Where a tile stands in `TILES`, whichever way round it is written. */
export function placeOf(tile: Tile): number {
  return PLACES[7 * tile[0] + tile[1]];
}

const isHalf = (half: number): boolean => Number.isInteger(half) && half >= 0 && half <= 6;

export function requireTile(tile: Tile): void {
  if (Array.isArray(tile) && tile.length === 2 && isHalf(tile[0]) && isHalf(tile[1])) return;
  const found = Array.isArray(tile) ? `[${tile.map(literalOf).join(", ")}]` : literalOf(tile);
  throw new RangeError(`a tile is two whole numbers from 0 to 6, such as [2, 3], not ${found}`);
}

/** A tile as it is written, such as 2|3. */
export function tileName(tile: Tile): string {
  if (tile?.length !== 2) requireTile(tile);
  return `${tile[0]}|${tile[1]}`;
}

/** Whether either half of the tile is one of these numbers. */
export function fits(tile: Tile, numbers: readonly number[]): boolean {
  return numbers.includes(tile[0]) || numbers.includes(tile[1]);
}

/** Whether either half of the tile is one of these numbers. Unlike the bots' loops, it checks both. */
export function checkedFits(tile: Tile, numbers: readonly number[]): boolean {
  if (typeof tile?.[0] !== "number" || typeof tile[1] !== "number") requireTile(tile);
  requireNumbers(numbers, "numbers", 0);
  return fits(tile, numbers);
}

/** The number that a tile leaves open when it is laid against `end`. */
export function otherHalf(tile: Tile, end: number): number {
  return tile[0] + tile[1] - end;
}
