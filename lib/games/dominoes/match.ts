import { refuse, requireOptions, requireWhole } from "../../math/checks.js";
import { seeded } from "../../math/random.js";
import { deal, type Move, play, type Round } from "./rules.js";

export interface MatchOptions {
  /** From 2 to 4; 2 when left out. */
  players?: number;
  /** The score that wins; 100 when left out. */
  target?: number;
  /** Fixes every deal of the match. */
  seed?: number | string;
}

export interface Match {
  readonly seed: number | string;
  readonly target: number;
  readonly scores: readonly number[];
  /** How many rounds have been dealt, this one included. */
  readonly dealt: number;
  readonly round: Round;
  /** There once somebody has reached the target. */
  readonly winner?: number;
}

/** The options with their defaults. A match will do as the options for another like it. */
export function termsOf(options: MatchOptions & Partial<Match>): Required<MatchOptions> {
  requireOptions(
    options,
    ["players", "target", "seed"],
    options?.round && ["scores", "dealt", "round", "winner"],
  );
  const { players = options.scores?.length ?? 2, target = 100, seed = 1 } = options;
  requireWhole(target, "target", 1);
  return { players, target, seed };
}

/** A match whose first round is dealt and opened. */
export function newMatch(options: MatchOptions = {}): Match {
  const { players, target, seed } = termsOf(options);
  const round = deal(players, seeded(seed));
  return { seed, target, scores: round.hands.map(() => 0), dealt: 1, round };
}

/** The match with its round brought up to date, and scored if that has ended it. */
export function withRound(match: Match, round: Round): Match {
  if (round.result?.winner === undefined) return { ...match, round };
  const { winner, points } = round.result;
  const scores = match.scores.map((score, player) => score + (player === winner ? points : 0));
  return { ...match, round, scores, winner: scores[winner] >= match.target ? winner : undefined };
}

/** The match after a move, or after "deal" between rounds. `moves.reduce(advance, start)` replays. */
export function advance(match: Match, move: Move | "deal"): Match {
  if (!match?.round) refuse("the match", "a Match, from newMatch or advance", match);
  if (match.winner !== undefined) throw new RangeError("the match is over");
  if (move !== "deal") return withRound(match, play(match.round, move));
  if (!match.round.result) throw new RangeError("you cannot deal until the round is over");
  const dealt = match.dealt + 1;
  return { ...match, dealt, round: deal(match.scores.length, seeded(`${match.seed}/${dealt}`)) };
}
