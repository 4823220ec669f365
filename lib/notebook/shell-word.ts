/** A path as one word of a command that a message suggests. */
export function shellWord(path: string): string {
  const word = path.startsWith("-") ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./-]+$/u.test(word)) return word;
  // Double quotes work on Windows too, but elsewhere they let a shell expand these.
  return /["$`!]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
