import { drawing } from "../../display/drawing.js";
import { figure } from "../../display/figure.js";
import type { Display } from "../../display/mime.js";
import { widget } from "../../display/widget.js";
import { requireFields, requireList, requireOneOf, requireWhole } from "../../math/checks.js";
import { BRAND_ROUNDS, BRAND_WINS, requireNine } from "./brand.js";
import { explain } from "./explain.js";
import { CoverMap, mapHeight, ScoreMap } from "./map.js";
import { type Bits, bitsOf, MOST_ROUNDS, type Round, score } from "./rules.js";
import { SEARCH_CHOICES, search } from "./search.js";
import { COLUMN_HEIGHT, Column, type Laid, NAMES_WIDTH, Names } from "./shapes.js";
import { type StrategyName, strategy } from "./strategies.js";
import { type Report, verify } from "./verify.js";

const MODULE = "playproof/dealer/widget";
const PITCH = 42;
const MAP_WIDTH = 384;
const MOST_MAPPED = 12;

function tableDrawing(rounds: readonly Laid[]): string {
  const columns = rounds.map((laid, at) => (
    <g transform={`translate(${NAMES_WIDTH + (at + 0.5) * PITCH})`}>
      <Column laid={laid} at={at} width={PITCH} />
    </g>
  ));
  return drawing(NAMES_WIDTH + rounds.length * PITCH + 4, COLUMN_HEIGHT + 2, [
    <Names />,
    <g font-size="14">{columns}</g>,
  ]);
}

/** A game from `play` or `explain`. With `explain`, B's messages are filled in. */
export function gameFigure(game: readonly Round[], caption?: string): Display {
  requireList(game, "the game", 1);
  const won = score(game);
  const row = (who: keyof Round): string => game.map((round) => round[who]).join(" ");
  const bets = `Cards ${row("dealer")}. A bets ${row("a")}. B bets ${row("b")}.`;
  return figure(tableDrawing(game), `${bets} They win ${won} of ${game.length}.`, caption);
}

/** A square for each sequence in a report from `verify`, crossed where it wins less than `target`. */
export function scoreFigure(report: Report, target: number, caption?: string): Display {
  requireFields(report, "the report", ["rounds", "wins"]);
  const [rounds, wins] = [report.rounds, [...report.wins]];
  requireWhole(rounds, "the rounds of a map", 1, MOST_MAPPED);
  requireWhole(target, "target", 0, rounds);
  const map = <ScoreMap rounds={rounds} width={MAP_WIDTH} wins={wins} target={target} />;
  const short = wins.filter((won) => won < target).length;
  return figure(
    drawing(MAP_WIDTH, mapHeight(rounds, MAP_WIDTH), map),
    `Of ${wins.length} sequences, ${short} give fewer than ${target} wins.`,
    caption,
  );
}

/** The sequences that a search has yet to cover, as dots on the map of all sequences. */
export function coverFigure(
  rounds: number,
  uncovered: readonly number[],
  caption?: string,
): Display {
  requireWhole(rounds, "rounds", 1, MOST_ROUNDS);
  requireList(uncovered, "uncovered");
  for (const index of uncovered) requireWhole(index, "each uncovered sequence", 0, 2 ** rounds - 1);
  const map = <CoverMap rounds={rounds} width={MAP_WIDTH} uncovered={[...uncovered]} />;
  return figure(
    drawing(MAP_WIDTH, mapHeight(rounds, MAP_WIDTH), map),
    `Of ${2 ** rounds} sequences, ${uncovered.length} are uncovered.`,
    caption,
  );
}

/** A table at which the reader deals against a named strategy, and steps through its reasoning. */
export function dealerBoard(name: StrategyName, sequence: Bits | string): Display {
  const bits = bitsOf(sequence);
  requireWhole(bits.length, "the rounds on a board", 1, MOST_ROUNDS);
  const still = gameFigure(explain(strategy(name), bits));
  return widget({ module: MODULE, name: "board", props: { name, sequence: bits }, still });
}

/** All nine-round sequences, with a switch for the deliberate mistakes. */
export function mistakesMap(): Display {
  const report = verify(strategy("restarting"), BRAND_ROUNDS);
  const still = scoreFigure(report, BRAND_WINS, "Without the deliberate mistakes.");
  return widget({ module: MODULE, name: "map", still });
}

/** A seat as A or as B, beside a partner who follows Brand's strategy. */
export function partnerBoard(sequence: Bits | string): Display {
  const bits = bitsOf(sequence);
  requireNine(bits.length);
  const still = figure(tableDrawing(bits.map(() => ({}))), "Nine cards, face down.");
  return widget({ module: MODULE, name: "partner", props: { sequence: bits }, still });
}

/** Runs the search in the page, then lets the reader deal against what it found. */
export function searchBoard(rounds: number): Display {
  requireOneOf(rounds, "rounds", SEARCH_CHOICES);
  const [{ uncovered }] = search(rounds);
  const still = coverFigure(rounds, uncovered, "Uncovered sequences after the first sweep.");
  return widget({ module: MODULE, name: "searcher", props: { rounds }, still });
}
