import { literalOf, refuse, requireWhole } from "../../math/checks.js";
import { range, sum } from "../../math/lists.js";
import { type Random, requireRandom } from "../../math/random.js";
import {
  fits,
  otherHalf,
  pips,
  placeOf,
  requireTile,
  TILES,
  type Tile,
  tileName,
} from "./tiles.js";

export const HAND_SIZE = 7;

/** A tile, and the open number that it is laid against. */
export interface Play {
  readonly tile: Tile;
  readonly end: number;
}

/** A draw takes one tile, and the same player moves again. */
export type Move = Play | "draw" | "pass";

/** One move as everybody saw it, with the ends that were open just before. */
export interface Step {
  readonly player: number;
  readonly move: Move;
  readonly ends: readonly number[];
}

export interface Result {
  /** Left out when a blocked round has a tie for the lightest hand. */
  readonly winner?: number;
  readonly points: number;
  readonly blocked: boolean;
}

/** One deal being played, secrets and all. Players are counted from 0. */
export interface Round {
  readonly hands: readonly (readonly Tile[])[];
  readonly boneyard: readonly Tile[];
  /** The numbers open on the four arms. */
  readonly ends: readonly number[];
  readonly turn: number;
  readonly history: readonly Step[];
  /** There once the round is over. */
  readonly result?: Result;
}

/** All that one player may know. */
export interface View {
  readonly player: number;
  readonly hand: readonly Tile[];
  readonly ends: readonly number[];
  /** How many tiles each player holds. */
  readonly held: readonly number[];
  /** How many tiles the boneyard holds. */
  readonly boneyard: number;
  readonly history: readonly Step[];
}

export function requireRound(round: Round): void {
  if (!round?.hands) refuse("the round", "a Round, from deal or match.round", round);
}

export function requireView(view: Pick<View, "hand">): void {
  if (!view?.hand) refuse("the view", "a View, from viewOf(round)", view);
}

/** Deals until somebody holds 6|6, and opens the round with it. */
export function deal(players: number, random: Random): Round {
  requireWhole(players, "players", 2, 4);
  requireRandom(random);
  const opening = TILES[placeOf([6, 6])];
  let tiles = random.shuffle(TILES);
  while (tiles.indexOf(opening) >= players * HAND_SIZE) tiles = random.shuffle(TILES);
  const opener = Math.floor(tiles.indexOf(opening) / HAND_SIZE);
  return {
    hands: range(players).map((player) =>
      tiles.slice(player * HAND_SIZE, (player + 1) * HAND_SIZE).filter((tile) => tile !== opening),
    ),
    boneyard: tiles.slice(players * HAND_SIZE),
    ends: [6, 6, 6, 6],
    turn: (opener + 1) % players,
    history: [{ player: opener, move: { tile: opening, end: 6 }, ends: [] }],
  };
}

/** What a player can see: by default, the one whose turn it is. */
export function viewOf(round: Round, player: number = round?.turn): View {
  requireRound(round);
  requireWhole(player, "player", 0, round.hands.length - 1);
  return {
    player,
    hand: round.hands[player].slice(),
    ends: round.ends.slice(),
    held: round.hands.map((hand) => hand.length),
    boneyard: round.boneyard.length,
    history: round.history.slice(),
  };
}

/** Every way to lay a tile of the hand. Arms that show the same number count as one. */
export function plays(view: Pick<View, "hand" | "ends">): Play[] {
  requireView(view);
  const { hand, ends } = view;
  const found: Play[] = [];
  for (const tile of hand) {
    if (ends.includes(tile[0])) found.push({ tile, end: tile[0] });
    if (tile[1] !== tile[0] && ends.includes(tile[1])) found.push({ tile, end: tile[1] });
  }
  return found;
}

/** The open ends once this tile is laid. */
export function endsAfter(ends: readonly number[], move: Play): number[] {
  if (!move?.tile) refuse("the play", "{ tile, end }", move);
  const { tile, end } = move;
  if (!ends.includes(end) || (tile[0] !== end && tile[1] !== end)) {
    const open = `the open ends are ${ends.join(", ")}`;
    throw new RangeError(`${tileName(tile)} cannot go on ${literalOf(end)}: ${open}`);
  }
  const after = ends.slice();
  after[ends.indexOf(end)] = otherHalf(tile, end);
  return after;
}

/** What a player with no tile to lay must do, and undefined for a player who has one. */
export function forcedMove({ hands, turn, ends, boneyard }: Round): "draw" | "pass" | undefined {
  if (hands[turn].some((tile) => fits(tile, ends))) return undefined;
  return boneyard.length > 0 ? "draw" : "pass";
}

function resultOf(
  hands: Round["hands"],
  ends: Round["ends"],
  boneyard: number,
): Result | undefined {
  const out = hands.findIndex((hand) => hand.length === 0);
  if (out >= 0) return { winner: out, points: sum(hands.map(pips)), blocked: false };
  if (boneyard > 0 || hands.some((hand) => hand.some((tile) => fits(tile, ends)))) return undefined;
  const weights = hands.map(pips);
  const least = Math.min(...weights);
  const winner = weights.indexOf(least);
  if (winner !== weights.lastIndexOf(least)) return { points: 0, blocked: true };
  return { winner, points: sum(weights) - least, blocked: true };
}

/** The round after the next move. An illegal move throws an error that says why. */
export function play(round: Round, move: Move): Round {
  requireRound(round);
  if (round.result) throw new RangeError("the round is over");
  const player = round.turn;
  const hands = round.hands.slice();
  let { boneyard, ends } = round;
  let made = move;
  if (move === "draw" || move === "pass") {
    const forced = forcedMove(round);
    if (!forced) throw new RangeError(`you cannot ${move} while you hold a tile that fits`);
    if (forced !== move) {
      const why = forced === "draw" ? "still has tiles" : "is empty";
      throw new RangeError(`you cannot ${move}: the boneyard ${why}`);
    }
    if (move === "draw") {
      hands[player] = [...hands[player], boneyard[0]];
      boneyard = boneyard.slice(1);
    }
  } else {
    if (!move?.tile) {
      throw new RangeError(`a move is { tile, end }, "draw" or "pass", not ${literalOf(move)}`);
    }
    requireTile(move.tile);
    const place = placeOf(move.tile);
    hands[player] = hands[player].filter((tile) => placeOf(tile) !== place);
    if (hands[player].length === round.hands[player].length) {
      throw new RangeError(`you do not hold ${tileName(move.tile)}`);
    }
    made = { tile: TILES[place], end: move.end };
    ends = endsAfter(ends, made);
  }
  const history = round.history.slice();
  history.push({ player, move: made, ends: round.ends });
  const turn = move === "draw" ? player : (player + 1) % hands.length;
  return { hands, boneyard, ends, turn, history, result: resultOf(hands, ends, boneyard.length) };
}
