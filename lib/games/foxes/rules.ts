import { literalOf, requireList, requireWhole } from "../../math/checks.js";
import { bargain, fight } from "./bargaining.js";
import { meet } from "./meeting.js";
import { ROUNDS } from "./options.js";
import { type Game, isOver, type Move, startRound, toMove } from "./state.js";

function layDown(game: Game, move: Move): Game {
  if (move.kind !== "cards") {
    throw new RangeError(`the kind of move now must be "cards", not ${literalOf(move.kind)}`);
  }
  const { player, cards } = move;
  const [hand, wanted] = [game.hands[player], game.rules.cardsPerRound];
  requireList(cards, "cards");
  for (const at of cards) requireWhole(at, "a place in the hand", 0, hand.length - 1);
  if (cards.length !== wanted || new Set(cards).size !== wanted) {
    const count = wanted === 1 ? "one card" : `${wanted} different cards`;
    throw new RangeError(`choose ${count} from the hand, not [${cards.join(", ")}]`);
  }
  const [hands, faceDown] = [[...game.hands], [...game.faceDown]];
  hands[player] = hand.filter((_, at) => !cards.includes(at));
  faceDown[player] = cards.map((at) => hand[at]);
  return { ...game, hands, faceDown };
}

function reveal(game: Game): Game {
  const plays = game.faceDown.flatMap((cards, player) => cards.map((card) => ({ player, card })));
  const meetings = game.troughs.map((feed, trough) => meet(trough, feed, plays));
  const takings = meetings.flatMap((meeting) => meeting.takings);
  return {
    ...game,
    troughs: meetings.map(({ left }) => left),
    faceDown: game.faceDown.map(() => []),
    discards: [...game.discards, ...plays.map(({ card }) => card)],
    disputes: meetings.flatMap(({ contest }) =>
      contest ? [{ ...contest, refusals: [], agreed: [] }] : [],
    ),
    history: [...game.history, { troughs: game.troughs, plays, takings, settlements: [] }],
  };
}

/** Does what needs nobody's decision, once the cards are face up. */
function carryOn(game: Game): Game {
  while (game.disputes[0]?.source === "prey" && !game.rules.foxesBargain) game = fight(game);
  return game.disputes.length > 0 || game.history.length === ROUNDS ? game : startRound(game);
}

/** A move's own copy, so that a caller who reuses an array cannot rewrite the record. */
function recorded(move: Move): Move {
  const { player } = move;
  if (move.kind === "cards") return { player, kind: move.kind, cards: [...move.cards] };
  if (move.kind === "offer") return { player, kind: move.kind, owners: [...move.owners] };
  return { player, kind: move.kind };
}

/** The game after a move. An illegal move throws its reason; the game passed in never changes. */
export function play(game: Game, move: Move): Game {
  if (isOver(game)) throw new RangeError(`the game is over: all ${ROUNDS} rounds have been played`);
  if (typeof move !== "object" || move === null) {
    throw new RangeError(
      `a move must look like { player: 0, kind: "cards", cards: [2] }, not ${literalOf(move)}`,
    );
  }
  const awaited = toMove(game);
  if (!awaited.includes(move.player)) {
    throw new RangeError(
      `the game is waiting for player ${awaited.join(" or ")}, not ${literalOf(move.player)}`,
    );
  }
  let next = game.disputes.length > 0 ? carryOn(bargain(game, move)) : layDown(game, move);
  if (next.faceDown.every((cards) => cards.length > 0)) next = carryOn(reveal(next));
  return { ...next, moves: [...game.moves, recorded(move)] };
}
