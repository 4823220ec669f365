import type { EditorView } from "@codemirror/view";
import { render } from "preact";
import type * as Checker from "../checker/main.js";
import { element } from "../elements.js";
import { focusScrollers } from "../page/reading.js";
import { loadPart, page } from "../parts.js";
import { type Analysis, analysisOf } from "../work/analysis.js";
import { codeOf, sourceOf } from "../work/drafts.js";
import { isShareFragment, shareFragment, visitOf } from "../work/share.js";
import { staleCells } from "../work/stale.js";
import type { Action, Work } from "../work/state.js";
import type { Store } from "../work/store.js";
import { Dock, type Reply } from "./dock.js";
import { downloadWithEdits } from "./download.js";
import { LiveCell } from "./live-cell.js";
import type { Note } from "./notes.js";
import { Session } from "./session.js";
import { loadRuntime } from "./thread.js";

/** These replace the code of the whole page, so nothing that is running may outlast them. */
const AFRESH: Action["kind"][] = ["reset page", "visit", "keep link", "leave link"];

const pageAddress = (): string => location.href.split(/[?#]/)[0];

/** Safari allows a copy only during the click, so the clipboard is promised the text. */
async function copy(text: Promise<string>): Promise<boolean> {
  const blob = text.then((made) => new Blob([made], { type: "text/plain" }));
  try {
    await Promise.all([
      blob,
      navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]),
    ]);
    return true;
  } catch {
    return false;
  }
}

function placeDock(): HTMLElement {
  const dock = document.body.appendChild(element("section", "dock"));
  Object.assign(dock, { ariaLabel: "Notebook", tabIndex: -1 });
  // The page leaves room for it at its end, and when it scrolls something into view.
  new ResizeObserver(() =>
    document.documentElement.style.setProperty("--dock", `${dock.offsetHeight}px`),
  ).observe(dock);
  return dock;
}

/** Shows the reader's work on the page, and turns what they do into actions and runs. */
export class Workbench {
  private readonly cells = new Map<string, LiveCell>();
  private readonly notes = new Map<string, Note>();
  private readonly dock = placeDock();
  private session: Session;
  private analysis?: Analysis;
  private reply?: Reply;
  private timer?: number;
  /** The results last shown, and the milliseconds that the last showing took. */
  private last: { results?: Work["results"]; cost: number } = { cost: 0 };

  constructor(private readonly store: Store) {
    this.session = this.newSession();
    for (const box of document.querySelectorAll<HTMLElement>("[data-cell]")) {
      const id = box.dataset.cell ?? "";
      if (store.work.cells.has(id)) this.cells.set(id, this.liveCell(id, box));
    }
    store.listen(({ kind }) => (kind === "output" ? this.showSoon() : this.show()));
    this.show();
    // Until the parser arrives, only edited cells are marked stale. A run reports its failure.
    this.analyse().then(
      () => this.show(),
      () => {},
    );
  }

  edit(id: string): void {
    this.cells.get(id)?.open();
  }

  /** Runs a cell or, given none, every cell afresh. */
  run(id?: string): void {
    if (id === undefined) this.stop();
    this.session.run(id).then(
      () => this.show(),
      ({ message }: Error) => {
        if (id) this.notes.set(id, { text: message });
        this.say(id ? undefined : { text: message });
      },
    );
    this.show();
  }

  download(): void {
    const save = (): Promise<void> => downloadWithEdits(this.store.work, this.stale());
    this.analyse()
      .then(save)
      .catch(({ message }: Error) => this.say({ text: message }));
  }

  /** Shows the edits of the link in the address bar, running none, or leaves a link that has gone. */
  async followAddress(): Promise<void> {
    const { hash } = location;
    if (hash === "" && this.store.work.visit) this.act({ kind: "leave link" });
    if (!isShareFragment(hash)) return;
    try {
      const visit = await visitOf(hash, page.cells);
      if (hash !== location.hash) return;
      this.act(visit);
      this.cells.get([...codeOf(this.store.work).keys()][0])?.reveal(false);
    } catch (error) {
      this.say({ text: (error as Error).message });
    }
  }

  private liveCell(id: string, box: HTMLElement): LiveCell {
    return new LiveCell(id, box, this.store.work, {
      act: (action) => this.act(action),
      run: () => this.run(id),
      stop: () => this.stop(),
      opened: (editor) =>
        editor.contentDOM.addEventListener("focus", () => this.assist(id, editor), { once: true }),
      wayTo: (other) =>
        this.store.work.cells.get(other)?.editable
          ? () => this.cells.get(other)?.reveal(true)
          : undefined,
    });
  }

  private newSession(): Session {
    const { store, notes } = this;
    return new Session({
      store,
      notes,
      analysis: () => this.analyse(),
      changed: () => this.showSoon(),
    });
  }

  private async analyse(): Promise<Analysis> {
    const [runtime, { filesSetUp }] = await loadRuntime();
    this.analysis ??= analysisOf(this.store.work.cells, runtime().outlineOf, filesSetUp);
    return this.analysis;
  }

  /** Types, completions and hover docs arrive after the runtime, and editing works without them. */
  private async assist(id: string, editor: EditorView): Promise<void> {
    const checker = await this.session
      .warm()
      .then(() => loadPart<typeof Checker>("checker"))
      .catch(() => undefined);
    const ids = [...this.store.work.cells.keys()];
    const earlier = ids.slice(0, ids.indexOf(id));
    checker?.assist(editor, () => earlier.map((each) => sourceOf(this.store.work, each)));
  }

  /** Ends whatever is running. The next run starts from an empty scope. */
  private stop(): void {
    this.session.stop();
    this.session = this.newSession();
    this.show();
  }

  private act(action: Action): void {
    if (AFRESH.includes(action.kind)) {
      this.stop();
      this.notes.clear();
    } else if (action.kind === "reset") {
      if (this.session.running === action.id) this.stop();
      this.session.forget(action.id);
      this.notes.delete(action.id);
    }
    // What the dock last said, such as a link, is about the code as it was.
    this.reply = undefined;
    if (action.kind === "keep link" || action.kind === "leave link")
      history.replaceState(null, "", pageAddress());
    this.store.dispatch(action);
  }

  private async share(): Promise<void> {
    const code = codeOf(this.store.work);
    const fragment = code.size > 0 ? shareFragment(code, page.cells) : Promise.resolve("");
    const making = fragment.then((made) => pageAddress() + made);
    try {
      const [link, copied] = await Promise.all([making, copy(making)]);
      const carries =
        code.size > 0 ? "It carries your edits." : "You have no edits for it to carry.";
      this.say({ text: `${copied ? "Link copied." : "Copy this link."} ${carries}`, link });
    } catch (error) {
      this.say({ text: (error as Error).message });
    }
  }

  private say(reply?: Reply): void {
    this.reply = reply;
    this.show();
  }

  private stale(): Set<string> {
    return staleCells(this.store.work, this.analysis?.needsUnder);
  }

  /** Showing a long page is slow, and must not take most of a run's time. */
  private showSoon(): void {
    this.timer ??= window.setTimeout(() => this.show(), Math.min(16 + 5 * this.last.cost, 1000));
  }

  private show(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const start = performance.now();
    const [{ work, unsaved }, { queue, running, ticking }] = [this.store, this.session];
    const stale = this.stale();
    for (const [id, cell] of this.cells) {
      cell.show(work, {
        stale: stale.has(id),
        running: id === running || queue.includes(id),
        ticking: ticking.has(id),
        note: this.notes.get(id),
      });
    }
    const hadFocus = this.dock.contains(document.activeElement);
    render(
      <Dock
        work={work}
        busy={queue.length > 0}
        ticking={ticking.size > 0}
        unsaved={unsaved}
        reply={this.reply}
        act={(action) => this.act(action)}
        ask={{
          runAll: () => this.run(),
          stop: () => this.stop(),
          share: () => this.share(),
          download: () => this.download(),
          closeReply: () => this.say(),
        }}
      />,
      this.dock,
    );
    // The button that was pressed may have gone.
    if (hadFocus && !this.dock.contains(document.activeElement)) this.dock.focus();
    if (work.results !== this.last.results) focusScrollers();
    this.last = { results: work.results, cost: performance.now() - start };
  }
}
