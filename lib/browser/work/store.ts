// Holds the reader's work, and keeps it in step with a storage that other tabs write too.
import type { CellMark } from "../../render/page-data.js";
import { type Done, formatRecord, isLater, readEdits, readProgress } from "./records.js";
import { type Action, type Edits, emptyWork, type Work } from "./state.js";
import { update } from "./update.js";

export type Kind = "edits" | "progress";

/** One page's part of the browser's storage. */
export interface Shelf {
  get(kind: Kind): string | null;
  /** Null removes it. False when the browser would not store it. */
  set(kind: Kind, json: string | null): boolean;
}

export function progressOn(shelf: Shelf, cells: CellMark[]): Map<string, Done> {
  return readProgress(shelf.get("progress"), () => shelf.get("edits"), cells);
}

/** Stores the progress again, with these changes, under the ids and marks that the cells have now. */
export function keepProgress(shelf: Shelf, cells: CellMark[], changes: [string, Done][]): void {
  if (isLater(shelf.get("progress"))) return;
  const progress = progressOn(shelf, cells);
  for (const [id, done] of changes) progress.set(id, { ...progress.get(id), ...done });
  if (progress.size > 0) shelf.set("progress", formatRecord(progress, cells));
}

export class Store {
  work: Work;
  private readonly listeners: ((action: Action) => void)[] = [];
  /** What storage held when this tab last read or wrote it. */
  private known: { edits: Edits; json: Record<Kind, string | null> };
  /** Whether a later release has stored the edits. */
  private superseded = false;

  constructor(
    cells: Work["cells"],
    private readonly marks: CellMark[],
    private readonly shelf: Shelf,
  ) {
    this.work = emptyWork(cells);
    this.known = { edits: this.work.edits, json: { edits: null, progress: null } };
    // Fresh marks let work follow its cell through any number of small changes.
    keepProgress(shelf, marks, []);
    this.sync();
    if (this.work.edits.size > 0) this.saveEdits();
  }

  /** Whether some edits would not outlast this page. */
  get unsaved(): boolean {
    return this.work.edits !== this.known.edits;
  }

  listen(listener: (action: Action) => void): void {
    this.listeners.push(listener);
  }

  /** Takes in whatever other tabs have stored. */
  sync(): void {
    const json = { edits: this.shelf.get("edits"), progress: this.shelf.get("progress") };
    const { edits: before, json: old } = this.known;
    if (json.edits === old.edits && json.progress === old.progress) return;
    this.superseded = isLater(json.edits);
    const isNews = json.edits !== old.edits && !this.superseded;
    const edits = isNews ? readEdits(json.edits, this.marks) : before;
    const solved = [...progressOn(this.shelf, this.marks)].flatMap(([id, done]) =>
      done.solved ? [[id, done.solved] as const] : [],
    );
    const action: Action = { kind: "stored", edits, before, solved: new Map(solved) };
    this.known = { edits, json };
    this.work = update(this.work, action);
    for (const listener of this.listeners) listener(action);
  }

  dispatch(action: Action): void {
    this.sync();
    const before = this.work;
    this.work = update(before, action);
    if (this.work.edits !== before.edits) this.saveEdits();
    const news = [...this.work.solved].filter(([id, solved]) => solved !== before.solved.get(id));
    if (news.length > 0)
      keepProgress(
        this.shelf,
        this.marks,
        news.map(([id, solved]) => [id, { solved }]),
      );
    for (const listener of this.listeners) listener(action);
  }

  private saveEdits(): void {
    const { edits } = this.work;
    const json = formatRecord(edits, this.marks);
    if (!this.superseded && this.shelf.set("edits", json))
      this.known = { edits, json: { ...this.known.json, edits: json } };
  }
}
