import type { Passage } from "./passage.js";
import { fold, UNIT } from "./words.js";

/** How many words either side count as near. */
const NEAR = 12;

/** Where a text matches best: most of the query in its order, then most of it near, then a whole word. */
function bestMatch(text: string, query: string): { start: number; end: number; run: number } {
  const wanted = (query.match(UNIT) ?? []).map(fold);
  const units = [...text.matchAll(UNIT)];
  const words = units.map(([unit]) => fold(unit));
  let best = { start: 0, end: 0, run: 0, score: 0 };
  words.forEach((word, at) => {
    wanted.forEach((term, first) => {
      if (!word.startsWith(term)) return;
      let run = 1;
      while (first + run < wanted.length && words[at + run]?.startsWith(wanted[first + run])) run++;
      const around = words.slice(Math.max(0, at - NEAR), at + NEAR);
      const near = wanted.filter((each) => around.some((other) => other.startsWith(each))).length;
      const score = run * (wanted.length + 1) + near + (word === term ? 0.5 : 0);
      const last = units[at + run - 1];
      if (score > best.score)
        best = { start: units[at].index, end: last.index + last[0].length, run, score };
    });
  });
  return best;
}

export interface Excerpt {
  /** What the list of results shows. */
  snippet: Passage;
  /** What the page marks. It lies within one block, since outputs may stand between two. */
  passage: Passage;
}

function passageAt(text: string, { start, end }: { start: number; end: number }): Passage {
  const block = text.lastIndexOf("\n", start) + 1;
  const [rest] = text.slice(start).split("\n", 1);
  return [text.slice(block, start), rest.slice(0, end - start), rest.slice(end - start)];
}

/** The best place for a query in a section, whose text has a line for each block. */
export function excerptOf(heading: string, text: string, query: string): Excerpt {
  const [inHeading, inText] = [bestMatch(heading, query), bestMatch(text, query)];
  const headed = inHeading.run > inText.run;
  const { start, end } = headed ? { start: 0, end: 0 } : inText;
  const before = text.slice(Math.max(0, start - 50), start);
  return {
    snippet: [
      start > 50 ? `…${before.replace(/^\w*\s/, "")}` : before,
      text.slice(start, end),
      text.slice(end, end + 110) + (text.length > end + 110 ? "…" : ""),
    ],
    passage: headed ? passageAt(heading, inHeading) : passageAt(text, inText),
  };
}
