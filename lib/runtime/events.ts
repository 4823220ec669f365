import type { DisplayOutput, MimeBundle, Output } from "../notebook/types.js";

/** What a running cell sends out. A display with an `id` seen before replaces that one. */
export type Emission =
  | { kind: "stream"; name: "stdout" | "stderr"; text: string }
  | { kind: "display"; data: MimeBundle; id?: string };

const JSON_TYPE = /^application\/(.*\+)?json$/;

function textOf(content: unknown): string {
  if (Array.isArray(content) && content.every((line) => typeof line === "string"))
    return content.join("");
  try {
    const text = String(content);
    return Array.isArray(content) || text === "[object Object]" ? JSON.stringify(content) : text;
  } catch {
    return Object.prototype.toString.call(content);
  }
}

/** The bundle as nbformat allows it: text under every type that is not JSON. */
export function storable(data: MimeBundle): MimeBundle {
  return Object.fromEntries(
    Object.entries(data)
      .filter(([, content]) => content !== undefined)
      .map(([type, content]) => [type, JSON_TYPE.test(type) ? content : textOf(content)]),
  );
}

/** Gathers emissions into each cell's outputs, as Jupyter does. */
export class Collector<Key> {
  private readonly cells = new Map<Key, Output[]>();
  private readonly displays = new Map<string, { cell: Key; output: DisplayOutput }>();

  outputsOf(cell: Key): Output[] {
    const outputs = this.cells.get(cell) ?? [];
    this.cells.set(cell, outputs);
    return outputs;
  }

  clear(cell: Key): void {
    this.cells.delete(cell);
  }

  /** The cell under which an emission of this one would land. */
  targetOf(cell: Key, emission: Emission): Key {
    const shown = emission.kind === "display" && this.displays.get(emission.id ?? "");
    return shown ? shown.cell : cell;
  }

  /** Returns the cell whose outputs changed: an update may belong to an earlier one. */
  add(cell: Key, emission: Emission): Key {
    const outputs = this.outputsOf(cell);
    if (emission.kind === "stream") {
      const { name, text } = emission;
      const last = outputs.at(-1);
      if (last?.output_type === "stream" && last.name === name) last.text += text;
      else outputs.push({ output_type: "stream", name, text });
      return cell;
    }
    const shown = this.displays.get(emission.id ?? "");
    if (shown) {
      shown.output.data = storable(emission.data);
      return shown.cell;
    }
    const output: DisplayOutput = {
      output_type: "display_data",
      data: storable(emission.data),
      metadata: {},
    };
    if (emission.id) this.displays.set(emission.id, { cell, output });
    outputs.push(output);
    return cell;
  }
}
