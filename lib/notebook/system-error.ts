import { constants } from "node:os";
import { getSystemErrorMap } from "node:util";
import { messageOf, Problem } from "./problem.js";

/** Where the system's own words are obscure, or Node has none. */
const PLAINER = new Map([
  [-constants.errno.EDQUOT, "your disk quota is used up"],
  [-constants.errno.ENOSPC, "the disk is full"],
  [-constants.errno.EROFS, "the disk is read-only"],
  [-constants.errno.EISDIR, "it is a folder"],
  [-constants.errno.ENOTDIR, "a part of its path is a file, not a folder"],
]);

const DEEDS: Record<string, string> = {
  scandir: "list",
  mkdir: "create",
  mkdtemp: "create",
  copyfile: "create",
  rename: "replace",
  unlink: "delete",
  rmdir: "delete",
};

/** The cause, such as "permission denied", without the call and the path. */
export function reasonOf(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return PLAINER.get(errno) ?? getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** Does something to a file, and blames that file for a failure: a full disk names none. */
export function attempt<Result>(deed: string, file: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`${file}: cannot ${deed} it: ${reasonOf(error)}`);
  }
}

/** A refusal by the system becomes a Problem. Anything else is returned as it is. */
export function explained(error: unknown): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  const { syscall = "", path, dest = path } = error as NodeJS.ErrnoException & { dest?: string };
  const deed = DEEDS[syscall] ?? (syscall.startsWith("spawn") ? "start" : "open");
  return new Problem(
    `${dest ? `${dest}: cannot ${deed} it` : `playproof: cannot ${syscall}`}: ${reasonOf(error)}`,
  );
}
