import { render } from "preact-render-to-string";
import { refuse } from "../math/checks.js";
import { type Display, FIGURE, type FigureNote } from "./mime.js";

/** An address holding the SVG itself, escaped no more than it must be. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml;charset=utf-8,${svg.replace(/[%#<>"&\r\n\t]/g, encodeURIComponent)}`;
}

/** A caption as text, which is empty when there is none. */
export function captionText(caption: unknown): string {
  const text = String(caption || "");
  return text === "[object Object]" ? refuse("caption", "text", caption) : text;
}

/**
 * A picture from SVG markup. The description is for readers who cannot see it; the caption is shown
 * to everyone. Draw with `colors` and the picture follows the site's light and dark themes.
 */
export function figure(svg: string, description: string, caption?: string): Display {
  if (typeof svg !== "string") refuse("svg", "SVG markup as text", svg);
  if (typeof description !== "string") refuse("description", "text", description);
  caption = captionText(caption);
  const note: FigureNote = { version: 1, description, ...(caption ? { caption } : {}) };
  return {
    "text/plain": caption ? `${description}\n${caption}` : description,
    "image/svg+xml": svg,
    // JupyterLab strips inline SVG from an untrusted notebook, but keeps an image.
    "text/html": render(
      <>
        <img alt={description} src={svgAddress(svg)} />
        {caption && <p>{caption}</p>}
      </>,
    ),
    [FIGURE]: note,
  };
}
