import type { JSX } from "preact";
import { drawing } from "../../display/drawing.js";
import { figure } from "../../display/figure.js";
import type { Display } from "../../display/mime.js";
import { colors } from "../../display/palette.js";
import { requireList, requireWhole } from "../../math/checks.js";
import { isWon, type Round, requireGame } from "./rules.js";
import { Chip } from "./shapes.js";

type Story = readonly Round[];

const [TOP, LEVEL] = [22, 84];
const MOST_STORIES = 64;

const cardsOf = (story: Story): string => story.map(({ dealer }) => dealer).join("");

/** The stories in groups, one for each way that this round goes. */
function branches(stories: readonly Story[], at: number): Story[][] {
  return [0, 1, 2, 3]
    .map((way) => stories.filter((story) => 2 * story[at].dealer + story[at].b === way))
    .filter((group) => group.length > 0);
}

/** The node that these stories share after `at` rounds, above the leaves that start at `left`. */
function subtree(stories: readonly Story[], at: number, left: number, pitch: number): JSX.Element {
  const [x, y] = [left + (stories.length * pitch) / 2, TOP + at * LEVEL];
  if (at === stories[0].length) {
    return (
      <>
        <rect x={x - pitch / 2 + 5} y={y - 16} width={pitch - 10} height="32" rx="5" />
        <text x={x} y={y + 6} fill={colors.paper}>
          {cardsOf(stories[0])}
        </text>
      </>
    );
  }
  let start = left;
  const below = branches(stories, at).map((group) => {
    const [from, round] = [start, group[0][at]];
    start += group.length * pitch;
    const end = (from + start) / 2;
    return (
      <>
        <path
          d={`M${x} ${y}L${end} ${y + LEVEL}`}
          stroke={isWon(round) ? colors.good : colors.muted}
          stroke-width={isWon(round) ? 5 : undefined}
          stroke-dasharray={isWon(round) ? undefined : "4 4"}
        />
        <g transform={`translate(${Math.round(0.4 * x + 0.6 * end)} ${y + 50}) scale(.85)`}>
          <Chip y={0} color={colors.b} bit={round.b} />
        </g>
        {subtree(group, at + 1, from, pitch)}
      </>
    );
  });
  return (
    <>
      {below}
      <g transform={`translate(${x})`}>
        <Chip y={y} color={colors.a} bit={stories[0][at].a} filled />
      </g>
    </>
  );
}

/** Different games of one length as a tree: A's bets at the nodes, B's on the branches, cards below. */
export function treeFigure(stories: readonly Story[], caption?: string): Display {
  requireList(stories, "stories", 1);
  requireWhole(stories.length, "the number of stories", 1, MOST_STORIES);
  for (const story of stories) requireGame(story);
  const rounds = stories[0].length;
  if (stories.some((story) => story.length !== rounds)) {
    throw new RangeError(`every story must have ${rounds} rounds, as the first has`);
  }
  const pitch = 30 + 12 * rounds;
  const tree = (
    <g font-size="17" font-weight="700" stroke-width="2">
      {subtree(stories, 0, 0, pitch)}
    </g>
  );
  return figure(
    drawing(stories.length * pitch, 2 * TOP + rounds * LEVEL, tree),
    `A tree of ${stories.length} stories, which cover ${stories.map(cardsOf).join(", ")}.`,
    caption,
  );
}
