/** One output, as plain data: MIME type to content. Pass it to `show`. */
export type Display = Record<string, unknown>;

export const PLOTLY = "application/vnd.plotly.v1+json";
export const FIGURE = "application/vnd.playproof.figure+json";
export const WIDGET = "application/vnd.playproof.widget+json";
export const VERDICT = "application/vnd.playproof.verdict+json";
export const MISQUOTE = "application/vnd.playproof.misquote+json";

/** Marks the output's SVG as drawn in the palette, so that the site may inline and theme it. */
export interface FigureNote {
  version: 1;
  description: string;
  caption?: string;
}

/** Names the export of a module that draws a widget, and what to pass it. */
export interface WidgetDescriptor {
  version: 1;
  module: string;
  name: string;
  props: unknown;
}

/** What the check of an exercise found. */
export interface Verdict {
  version: 1;
  passed: boolean;
  message: string;
}

/** Where a cell's values have left those that its text quotes: clauses to follow `OTHER_VALUES`. */
export interface Misquote {
  version: 1;
  differences: string[];
}

export const OTHER_VALUES = "The text describes other values";
