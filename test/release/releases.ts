import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, ROOT } from "../support/cli.js";

const FIXTURES = join(ROOT, "test/fixtures");

/** Each release left a folder, named after its commit, of what it wrote. None is ever changed. */
export const RELEASES = readdirSync(FIXTURES).filter((name) => /^[\da-f]{7}$/.test(name));

export const recorded = (release: string, name: string) =>
  JSON.parse(readFileSync(join(FIXTURES, release, name), "utf8"));

/** A copy of the release's starter site, since a build writes its cache beside the lessons. */
export function courseOf(release: string): string {
  const copy = folder();
  cpSync(join(FIXTURES, release, "course"), copy, { recursive: true });
  return copy;
}
