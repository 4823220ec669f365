import type { Job, Run } from "../execute/engine.js";
import { supervise } from "../execute/supervise.js";

/** Runs cells on the real tslab's compiler and executor, with no Jupyter. */
export function tslabEngine(job: Job, signal?: AbortSignal): Promise<Run> {
  return supervise(new URL("cell-process.js", import.meta.url), job, signal);
}
