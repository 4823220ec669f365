import { cellsAffected, cellsNeeded, type Needs } from "../../runtime/needs.js";

/** One step towards a cell's result: run the cell at `at`, or else reinstate an earlier `run` of it. */
export interface Step {
  at: number;
  run?: number;
}

/** Knows what has run in one worker, and so what must run before a given cell. */
export class History {
  /** By the cell's position. A run is `good` until it fails, or something that it needs runs again. */
  private readonly runs = new Map<number, { run: number; source: string; good: boolean }>();
  /** As they were at the last plan. */
  private needs?: Needs;

  constructor(private readonly withdraw: (run: number) => void) {}

  /** Takes a cell's last run out of the worker's scope. */
  retire(at: number): void {
    const last = this.runs.get(at);
    if (!last) return;
    this.withdraw(last.run);
    last.good = false;
  }

  record(at: number, run: number, source: string, good: boolean): void {
    this.runs.set(at, { run, source, good });
  }

  private spoil(cells: Iterable<number>): void {
    for (const at of cells) {
      const last = this.runs.get(at);
      if (last) last.good = false;
    }
  }

  /** The steps, in the page's order, that give cell `target` its result; without one, every cell. */
  plan(sources: string[], needs: Needs, target: number | undefined): Step[] {
    const hasChanged = (at: number): boolean =>
      (this.runs.get(at)?.source ?? sources[at]) !== sources[at];
    // What rested on a cell's old code may not rest on its new code.
    this.spoil(cellsAffected(this.needs ?? needs, hasChanged));
    for (const at of [...this.runs.keys()].filter(hasChanged)) {
      this.retire(at);
      this.runs.delete(at);
    }
    this.needs = needs;
    const needed = new Set(target === undefined ? sources.keys() : cellsNeeded(needs, [target]));
    const isDue = (at: number): boolean =>
      at === target || (needed.has(at) && !this.runs.get(at)?.good);
    this.spoil(cellsAffected(needs, isDue));
    return [...needed].map((at) => ({ at, run: isDue(at) ? undefined : this.runs.get(at)?.run }));
  }
}
