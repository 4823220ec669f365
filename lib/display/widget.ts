import { refuse, requireOptions } from "../math/checks.js";
import { type Display, WIDGET, type WidgetDescriptor } from "./mime.js";

export interface WidgetOptions {
  /** The module that draws it: a package's, or a file named relative to the notebook. */
  module: string;
  /** Which export of the module to call; its default export when left out. */
  name?: string;
  /** Plain data for that function. */
  props?: unknown;
  /** What shows in print and with scripts off: a figure, a table or a sentence. */
  still: Display | string;
}

/** JSON would turn a typed array into an object with no length. */
const listed = (_: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;

/** Something to play with. The page calls the module's function as `mount(element, props)`. */
export function widget(options: WidgetOptions): Display {
  requireOptions(options, ["module", "name", "props", "still"], ["version"]);
  const { module, name = "default", props = {}, still } = options;
  if (typeof module !== "string") refuse("module", "the name of a module", module);
  if (typeof still !== "string" && !(still && typeof still === "object"))
    refuse("still", "a figure, a table or a sentence", still);
  const descriptor: WidgetDescriptor = {
    version: 1,
    module,
    name,
    props: JSON.parse(JSON.stringify(props, listed)),
  };
  return { ...(typeof still === "string" ? { "text/plain": still } : still), [WIDGET]: descriptor };
}
