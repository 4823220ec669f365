import { constants, copyFileSync, lstatSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../notebook/problem.js";
import { shellWord } from "../notebook/shell-word.js";
import { DIST } from "../publish/paths.js";
import { parse, WrongCall } from "./arguments.js";

const STARTER = join(DIST, "..", "starter");

export function main(args: string[]): void {
  const [folder] = parse(args, {}, 1, 1).positionals;
  if (folder === "") throw new WrongCall("DIR must be the name of a folder");
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Problem(`${folder}: it is a file; name a new or empty folder`);
  const names = readdirSync(STARTER).filter((name) => !name.startsWith("."));
  const taken = names.filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
  if (taken.length > 0) {
    throw new Problem(
      `${folder}: it already has ${taken.join(", ")}. Nothing was written; name a new or empty folder.`,
    );
  }
  mkdirSync(folder, { recursive: true });
  for (const name of names)
    copyFileSync(join(STARTER, name), join(folder, name), constants.COPYFILE_EXCL);
  const typed = shellWord(folder);
  console.log(`Started a study site in ${folder}. Next:\n`);
  console.log(`  npx playproof dev ${typed}     # see it as you write`);
  console.log(`  npx playproof build ${typed}   # make site/, ready to upload`);
}
