import type { End } from "../worker/messages.js";

/** What the page says under a cell about its last run. */
export interface Note {
  text: string;
  /** The id of the earlier cell that it speaks of. */
  about?: string;
}

export const STOPPED: Note = { text: "Stopped." };
export const CUT: Note = { text: "There was too much output, so the rest is left out." };

export const needsNode = (feature: string): Note => ({
  text: `This cell needs Node (for ${feature}), so it cannot run in a browser. The output from the site’s build is kept.`,
});

/** For a cell that was not run, since the cell `about` declares what it uses and could not run. */
export function blockedBy(about: string, { error, needsNode: feature }: End): Note {
  if (feature) return { ...needsNode("an earlier cell"), about };
  const text = `This cell was not run: an earlier cell that it needs has a ${error?.ename}: ${error?.evalue}`;
  return { text, about };
}

/** For a cell that was run all the same. */
export function doubtedBy(about: string, { error, needsNode: feature }: End): Note {
  const fault = feature
    ? `needs Node (for ${feature})`
    : `failed with ${error?.ename}: ${error?.evalue}`;
  return { text: `An earlier cell that may affect this one ${fault}`, about };
}
