import { createHash } from "node:crypto";
import { isAbsolute, posix, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { extensionOf, withoutExtension } from "../notebook/names.js";

/** The compiled package: dist/. */
export const DIST: string = fileURLToPath(new URL("../..", import.meta.url));

/** The folder of a site that holds scripts, styles and fonts. GitHub Pages hides names with `_`. */
export const ASSETS = "playproof-assets";

export const HOME = "index.html";

export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 20);
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function isPackaged(path: string): boolean {
  return isAbsolute(path) && /[\\/]node_modules[\\/]/.test(path);
}

export function slashed(path: string): string {
  return path.split(sep).join("/");
}

export function isNotebookName(name: string): boolean {
  return extensionOf(name) !== undefined;
}

/** A notebook's name, or its page's, without the extension. macOS and links differ on accents. */
export function stemOf(name: string): string {
  return (/\.html$/i.test(name) ? name.slice(0, -5) : withoutExtension(name)).normalize("NFC");
}

/** The page of a notebook, both named from the root. `Index.html` would collide with the home page. */
export function pageOf(name: string): string {
  const page = `${stemOf(name)}.html`;
  return page.toLowerCase() === HOME ? HOME : page;
}

export function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

/** The address of one file of the site, as written in another. */
export function addressOf(target: string, from: string): string {
  return encodePath(posix.relative(posix.dirname(`/${from}`), `/${target}`)) || ".";
}
