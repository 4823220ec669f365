// What a cell prints is published, so the stacks that it can see name no folder of this machine.
import Module from "node:module";
import { isAbsolute, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** The names under which the two engines run cells. */
const CELL = /^(playproof-cell-\d+|evalmachine\.<anonymous>)$/;
const NOT_THE_AUTHORS = /^\.\.[\\/]|node_modules/;

/** A frame of a cell, or of a file in the notebook's folder by its path from there. */
function frameOf(site: NodeJS.CallSite, folder: string): string[] {
  const name = site.getScriptNameOrSourceURL() ?? "";
  if (CELL.test(name)) return [`${site}`];
  const path = name.startsWith("file:") ? fileURLToPath(name) : name;
  const way = isAbsolute(path) && relative(folder, path);
  if (!way || isAbsolute(way) || NOT_THE_AUTHORS.test(way)) return [];
  // The line would be that of the compiled file.
  return [`${site}`.replace(name, () => way).replace(/:\d+:\d+(?=\)?$)/, "")];
}

/** Node's messages name a file by its whole path. */
export function withoutFolder(text: string, folder: string): string {
  return folder === sep ? text : text.replaceAll(folder + sep, "");
}

export function hidePathsInStacks(folder: string): void {
  Error.prepareStackTrace = (error, sites) =>
    [
      withoutFolder(Error.prototype.toString.call(error), folder),
      ...sites.flatMap((site) => frameOf(site, folder)),
    ].join("\n    at ");

  // Node lists the "Require stack" in the message, and has no public hook for `require`.
  const loader = Module as unknown as { _resolveFilename(...parts: unknown[]): string };
  const resolve = loader._resolveFilename;
  loader._resolveFilename = (...parts) => {
    try {
      return resolve.apply(Module, parts);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "MODULE_NOT_FOUND") throw error;
      throw Object.assign(new Error(message.split("\n")[0]), { code });
    }
  };
}
