/** A place in a text: the words before a match, the match, and the words after it. */
export type Passage = [before: string, match: string, after: string];

/** How much of a passage's surroundings an address carries, to tell it from others like it. */
const AROUND = 24;

/** The query of an address that leads to a passage. The fragment is left to name its heading. */
export function queryFor([before, match, after]: Passage): string {
  const around = { before: before.slice(-AROUND), after: after.slice(0, AROUND) };
  return `?${new URLSearchParams({ find: match, ...around })}`;
}

export function passageIn(query: string): Passage {
  const fields = new URLSearchParams(query);
  return [fields.get("before") ?? "", fields.get("find") ?? "", fields.get("after") ?? ""];
}

/** Only letters and digits are compared, as the index and the page space and set a text differently. */
export function letters(text: string): string {
  return text.normalize("NFKD").replace(/[^\p{L}\p{N}]+/gu, "");
}

/** A piece of one of several texts. */
export interface Span {
  text: number;
  from: number;
  to: number;
}

/** The part of a text that gives its letters from one count to another. */
function uncount(text: string, first: number, last: number): { from: number; to: number } {
  let [count, from, to] = [0, 0, 0];
  for (const [character] of text.matchAll(/.\p{M}*/gsu)) {
    if (count >= last) break;
    count += letters(character).length;
    to += character.length;
    if (count <= first) from = to;
  }
  return { from, to };
}

/**
 * Where a passage stands in texts read one after another: the match whose surroundings agree best,
 * and the first of equals. Empty if the passage has gone, though its match may stand elsewhere.
 */
export function locate(passage: Passage, texts: string[]): Span[] {
  const [before, match, after] = passage.map(letters);
  const pieces = texts.map(letters);
  const all = pieces.join("");
  let [start, best] = [-1, -1];
  for (let at = match ? all.indexOf(match) : -1; at >= 0; at = all.indexOf(match, at + 1)) {
    let [back, on] = [0, 0];
    while (back < before.length && all[at - back - 1] === before.at(-back - 1)) back++;
    while (on < after.length && all[at + match.length + on] === after[on]) on++;
    const agrees = 2 * (back + on) >= before.length + after.length;
    if (agrees && back + on > best) [start, best] = [at, back + on];
  }
  if (start < 0) return [];
  let passed = 0;
  return pieces.flatMap(({ length }, text) => {
    const [first, last] = [start - passed, start + match.length - passed];
    passed += length;
    return first < length && last > 0 ? [{ text, ...uncount(texts[text], first, last) }] : [];
  });
}
