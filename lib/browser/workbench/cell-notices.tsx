import type { JSX } from "preact";
import type { Action } from "../work/state.js";
import { Choice, Listing } from "./choice.js";
import type { Note } from "./notes.js";

export interface NoticesProps {
  id: string;
  note?: Note;
  /** The author's new code, while the reader has yet to choose between it and their own. */
  disputed?: string;
  /** The reader's code for this cell that is not on show. */
  others: string[];
  act(action: Action): void;
  /** Undefined when the cell that the note speaks of is not on the page. */
  showCause?(): void;
}

/** What stands between a cell's code and its outputs. */
export function Notices({ id, note, disputed, others, act, showCause }: NoticesProps): JSX.Element {
  return (
    <>
      {disputed !== undefined && (
        <div class="notice">
          <p>
            The author has changed this cell since you edited it. Yours is above; theirs now reads:
          </p>
          <Listing source={disputed} />
          <Choice label="Keep mine" act={() => act({ kind: "keep mine", id })} />
          <Choice label="Use the author’s" act={() => act({ kind: "reset", id })} />
        </div>
      )}
      {others.length > 0 && (
        <details class="fold drafts">
          <summary>Your earlier code{others.length > 1 && ` (${others.length})`}</summary>
          {others.map((source) => (
            <div key={source}>
              <Listing source={source} />
              <Choice label="Bring back" act={() => act({ kind: "bring back", id, source })} />
              <Choice
                label="Discard"
                act={() => act({ kind: "discard", drafts: [{ id, source }] })}
              />
            </div>
          ))}
        </details>
      )}
      <div role="status">
        {note && (
          <div class="notice">
            <p>{note.text}</p>
            {showCause && <Choice label="Go to that cell" act={showCause} />}
          </div>
        )}
      </div>
    </>
  );
}
