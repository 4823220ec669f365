import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { Collector } from "../runtime/events.js";
import { type Job, LONGEST_WAIT, MOST_MEMORY_MB, MOST_OUTPUT_MB, type Run } from "./engine.js";
import { endGroup, HAS_GROUPS } from "./process-group.js";
import type { Report } from "./supervised.js";

const CANCELLED = "the run was cancelled";
const TOO_MUCH = `the cell's output passed the limit of ${MOST_OUTPUT_MB} MB`;

function causeOfExit(code: number | null, signal: string | null, complaints: string): string {
  if (/out of memory|invalid (table )?size/i.test(complaints))
    return `the cell ran out of memory (the limit is ${MOST_MEMORY_MB} MB)`;
  return signal ? `the cell's process was ended by ${signal}` : `the cell exited with code ${code}`;
}

/** Has a script that calls `runJob` run the cells, in a process that can always be ended. */
export async function supervise(script: URL, job: Job, signal?: AbortSignal): Promise<Run> {
  if (signal?.aborted) return { outputs: [], failure: { cell: 0, cause: CANCELLED } };
  const flags = [`--max-old-space-size=${MOST_MEMORY_MB}`, "--no-warnings"];
  const child = spawn(process.execPath, [...flags, fileURLToPath(script)], {
    cwd: job.folder,
    stdio: ["pipe", "ignore", "pipe", "pipe", "pipe"],
    detached: HAS_GROUPS,
  });
  const collector = new Collector<number>();
  const sizes = job.cells.map(() => 0);
  let [current, waiting, complaints] = [0, false, ""];
  let line: number | undefined;
  let exiting: number | undefined;
  let timer: NodeJS.Timeout | undefined;

  return new Promise((resolve, reject) => {
    const reports = createInterface({ input: child.stdio[3] as Readable });
    const kill = (): void => void (child.pid && endGroup(child.pid));
    const cancel = (): void => fail(CANCELLED);
    function end(how: Omit<Run, "outputs">): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      reports.removeAllListeners("line");
      child.removeAllListeners("close");
      kill();
      for (const pipe of child.stdio) pipe?.destroy();
      const outputs = job.cells.slice(0, current + 1).map((_, at) => collector.outputsOf(at));
      resolve({ outputs, ...how });
    }
    function fail(cause: string, cell: number = current): void {
      end({ failure: { cell, line: cell === current && !waiting ? line : undefined, cause } });
    }
    function allow(seconds: number, otherwise: () => void): void {
      clearTimeout(timer);
      // If this process was busy meanwhile, the reports that wait for it are read first.
      timer = setTimeout(() => {
        timer = setTimeout(otherwise, 50);
      }, seconds * 1000);
    }
    function receive(report: Report, cell: number): void {
      switch (report.kind) {
        case "start":
          [current, line] = [cell, undefined];
          allow(job.timeout, () =>
            fail(`the cell was still running after ${job.timeout} s; --timeout allows longer`),
          );
          break;
        case "line":
          if (cell === current) line = report.line;
          break;
        case "failed":
          collector.outputsOf(cell).push(report.output);
          if (job.cells[cell].mayFail) break;
          end({ failure: { cell, line: report.line, cause: report.output.traceback.join("\n") } });
          break;
        case "waiting":
          waiting = true;
          // The process gives up by itself, unless a timer's code never returns.
          allow(LONGEST_WAIT + 1, () => end({ unfinished: [] }));
          break;
        case "exiting":
          exiting = cell;
          break;
        case "finished":
          end({ unfinished: report.unfinished });
          break;
        default:
          if (!job.cells[cell].silent || collector.targetOf(cell, report) === cell)
            collector.add(cell, report);
      }
    }
    reports.on("line", (text) => {
      // Only a process that died in mid-report leaves a line unfinished.
      if (!text.endsWith("}")) return;
      const report: Report = JSON.parse(text);
      const cell = report.cell ?? current;
      sizes[cell] += text.length;
      if (sizes[cell] > MOST_OUTPUT_MB * 1e6) fail(TOO_MUCH, cell);
      else receive(report, cell);
    });
    child.stderr?.on("data", (chunk) => {
      complaints = (complaints + chunk).slice(-20_000);
    });
    signal?.addEventListener("abort", cancel);
    // What it started may hold its pipes open.
    child.on("error", reject).on("exit", kill);
    child.on("close", (code, killer) => {
      if (waiting && code === 0) end({});
      else fail(causeOfExit(code, killer, complaints), exiting);
    });
    child.stdin?.on("error", () => {}).end(JSON.stringify(job));
  });
}
