// A cell's process leads a group of its own, so that whatever it starts can be ended with it.
// Windows has no groups, and there Node ends a process's children when it dies.
import { Worker } from "node:worker_threads";

export const HAS_GROUPS: boolean = process.platform !== "win32";

const groupOf = (pid: number): number => (HAS_GROUPS ? -pid : pid);

export function endGroup(pid: number): void {
  try {
    process.kill(groupOf(pid), "SIGKILL");
  } catch {
    // All of it has ended already.
  }
}

/**
 * Ends this process's group when descriptor 4 closes, as it does however the parent dies. Another
 * thread keeps watch, since a cell may never give this one back.
 */
export function dieWithParent(): void {
  const watch = `new (require("node:net").Socket)({ fd: 4, writable: false })
    .on("error", () => {})
    .on("close", () => process.kill(${groupOf(process.pid)}, "SIGKILL"))
    .resume();`;
  new Worker(watch, { eval: true }).unref();
}
