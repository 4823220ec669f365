import { MISQUOTE } from "../../display/mime.js";
import type { News, Shown } from "./messages.js";

/** The most that one cell may send to the page, which must stay responsive while it draws it. */
const MOST = {
  characters: 100_000,
  lines: 2_000,
  messages: 10_000,
  outputs: 200,
  misquotes: 20,
  bytes: 8_000_000,
};

/** Passes a cell's output on until there is too much of it, then says so once and drops the rest. */
export function rationed(send: (news: News) => void): (shown: Shown) => void {
  const left = { ...MOST };
  const displays = new Set<string | undefined>();
  let [cut, lastStream] = [false, ""];
  return (emission) => {
    if (cut) return;
    // The page lists only a few of these notes, so more must not use up the room for the picture.
    if (emission.kind === "display" && MISQUOTE in emission.data && --left.misquotes < 0) return;
    left.messages--;
    if (emission.kind === "stream") {
      const text = emission.text
        .slice(0, left.characters)
        .split("\n", left.lines + 1)
        .join("\n");
      if (emission.name !== lastStream) left.outputs--;
      left.characters -= text.length;
      left.lines -= text.split("\n").length - 1;
      lastStream = emission.name;
      cut = text.length < emission.text.length || left.messages < 0 || left.outputs < 0;
      send({ ...emission, text });
    } else if (emission.kind === "error") {
      lastStream = "";
      cut = --left.outputs < 0;
      if (!cut) send(emission);
    } else {
      // As in Jupyter, only what JSON can hold reaches the page.
      const json = JSON.stringify(emission.data);
      if (emission.id === undefined || !displays.has(emission.id))
        [left.outputs, lastStream] = [left.outputs - 1, ""];
      displays.add(emission.id);
      left.bytes -= json.length;
      cut = left.messages < 0 || left.outputs < 0 || left.bytes < 0;
      if (!cut) send({ ...emission, data: JSON.parse(json) });
    }
    if (cut) send({ kind: "cut" });
  };
}
