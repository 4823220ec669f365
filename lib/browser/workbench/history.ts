import { cellsAffected, cellsNeeded, type Needs, setsUp } from "../../runtime/needs.js";
import type { Outline } from "../../runtime/outline.js";

/** A cell's code as it stands. */
export interface Version {
  source: string;
  outline: Outline;
  edited: boolean;
}

/** One step towards a cell's result: run the cell at `at`, or else reinstate an earlier `run` of it. */
export interface Step {
  at: number;
  run?: number;
}

/** Knows what has run in one worker, and so what must run before a given cell. */
export class History {
  /** By the cell's position. A run is `good` until it fails, or something that it needs runs again. */
  private readonly runs = new Map<number, Version & { run: number; good: boolean }>();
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

  record(at: number, version: Version, run: number, good: boolean): void {
    this.runs.set(at, { ...version, run, good });
  }

  /**
   * Whether the worker holds something that cell `target` must not see: what was done by code that
   * has gone from the page, or by a cell below it, such as the solution to an exercise.
   */
  isSoiled(cells: Version[], target: number): boolean {
    const above = cells.slice(0, target + 1).map(({ outline }) => outline);
    const missing = new Set(above.flatMap(({ uses }) => uses));
    for (const name of above.flatMap(({ declares }) => declares)) missing.delete(name);
    return [...this.runs].some(([at, { source, outline }]) => {
      const leftMarks = outline.writes || setsUp(outline);
      if (source !== cells[at].source) return leftMarks || !cells[at].edited;
      return at > target && (leftMarks || outline.declares.some((name) => missing.has(name)));
    });
  }

  /** The steps, in the page's order, that give cell `target` its result; without one, every cell. */
  plan(cells: Version[], needs: Needs, target: number | undefined): Step[] {
    const hasChanged = (at: number): boolean =>
      (this.runs.get(at) ?? cells[at]).source !== cells[at].source;
    // What rested on a cell's old code may not rest on its new code.
    this.spoil(cellsAffected(this.needs ?? needs, hasChanged));
    for (const at of [...this.runs.keys()].filter(hasChanged)) {
      this.retire(at);
      this.runs.delete(at);
    }
    this.needs = needs;
    const needed = new Set(target === undefined ? cells.keys() : cellsNeeded(needs, [target]));
    const isDue = (at: number): boolean =>
      at === target || (needed.has(at) && !this.runs.get(at)?.good);
    this.spoil(cellsAffected(needs, isDue));
    return [...needed].map((at) => ({ at, run: isDue(at) ? undefined : this.runs.get(at)?.run }));
  }

  private spoil(cells: Iterable<number>): void {
    for (const at of cells) {
      const last = this.runs.get(at);
      if (last) last.good = false;
    }
  }
}
