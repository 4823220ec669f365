import type { Job, Run } from "./engine.js";
import { supervise } from "./supervise.js";

/** Runs cells on the runtime that the site also uses. */
export function runtimeEngine(job: Job, signal?: AbortSignal): Promise<Run> {
  return supervise(new URL("cell-process.js", import.meta.url), job, signal);
}
