// Takes the reader's typing from the first click, however long the real editor takes to arrive.
import { element } from "../elements.js";

/** Where in the code a click fell. */
export function offsetAt(code: HTMLElement, { clientX: x, clientY: y }: MouseEvent): number {
  const position = document.caretPositionFromPoint?.(x, y);
  const range = position ? undefined : document.caretRangeFromPoint?.(x, y);
  const node = position?.offsetNode ?? range?.startContainer;
  if (!node || !code.contains(node)) return code.textContent.length;
  const before = new Range();
  before.setStart(code, 0);
  before.setEnd(node, position?.offset ?? range?.startOffset ?? 0);
  return before.toString().length;
}

/** Lays a clear text field over the static code, which goes on showing the text and setting the size. */
export function openPlainEditor(
  place: HTMLElement,
  source: string,
  offset: number,
  typed: (from: string, to: string) => void,
): void {
  const code = place.querySelector("code") as HTMLElement;
  const field = Object.assign(element("textarea", ""), {
    value: source,
    rows: 1,
    cols: 1,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    ariaLabel: "Code. Shift+Enter runs it.",
  });
  if (code.textContent !== source) code.textContent = source;
  field.oninput = () => {
    const from = code.textContent;
    code.textContent = field.value;
    typed(from, field.value);
  };
  for (const moment of ["compositionstart", "compositionend"])
    field.addEventListener(moment, () =>
      field.toggleAttribute("data-composing", moment === "compositionstart"),
    );
  place.tabIndex = -1;
  place.append(field);
  field.setSelectionRange(offset, offset);
  field.focus({ preventScroll: true });
}
