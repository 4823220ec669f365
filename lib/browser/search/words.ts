const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー";
const WORD = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`;
const RUN = new RegExp(`([${UNSPACED}]+)|${WORD}`, "gu");

/** A word, or one character of a script written without spaces. */
export const UNIT: RegExp = new RegExp(`[${UNSPACED}]\\p{M}*|${WORD}`, "gu");

/** A word without its case and accents. */
export function fold(word: string): string {
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "");
}

/**
 * Words; and for scripts written without spaces, each pair of neighbouring characters, which needs no
 * dictionary. The index also holds single characters, for a query of just one.
 */
export function terms(text: string, indexing: boolean): string[] {
  return [...text.normalize("NFKC").matchAll(RUN)].flatMap(([run, unspaced]) => {
    if (!unspaced) return [fold(run)];
    const characters = [...run];
    const pairs = characters.slice(1).map((character, at) => characters[at] + character);
    return indexing || pairs.length === 0 ? [...pairs, ...characters] : pairs;
  });
}
