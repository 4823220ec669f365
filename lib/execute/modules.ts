import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction, constants, Script } from "node:vm";
import type * as Sucrase from "sucrase";
import { attempt } from "../notebook/system-error.js";

const ownRequire = createRequire(import.meta.url);
const EXTENSIONS = [".tsx", ".ts", ".jsx", ".js", ".json"];

/** The files that an import of this path may mean, best first. */
export function candidatesFor(path: string): string[] {
  return [
    path,
    ...EXTENSIONS.map((extension) => path + extension),
    path.replace(/js(x?)$/, "ts$1"),
    ...EXTENSIONS.map((extension) => join(path, `index${extension}`)),
  ];
}

function localFile(path: string): string | undefined {
  return candidatesFor(path).find((candidate) =>
    statSync(candidate, { throwIfNoEntry: false })?.isFile(),
  );
}

function loadPackage(specifier: string, folder: string): unknown {
  const filename = join(folder, "cell.js");
  try {
    return createRequire(filename)(specifier);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "MODULE_NOT_FOUND") throw new Error(message.split("\n")[0]);
    if (code !== "ERR_REQUIRE_ASYNC_MODULE" && code !== "ERR_PACKAGE_PATH_NOT_EXPORTED")
      throw error;
    const importModuleDynamically = constants.USE_MAIN_CONTEXT_DEFAULT_LOADER;
    return new Script(`import(${JSON.stringify(specifier)})`, {
      filename,
      importModuleDynamically,
    }).runInThisContext();
  }
}

function loadOwn(specifier: string): unknown {
  try {
    ownRequire.resolve(specifier);
  } catch {
    throw new Error(`Cannot find module '${specifier}'`);
  }
  return ownRequire(specifier);
}

/**
 * Loads what a notebook in this folder imports: packages through Node, local TypeScript through the
 * cells' own compiler, and `playproof/…` from the copy that is running, installed there or not.
 */
export function moduleLoader(root: string, tslab: () => unknown): (specifier: string) => unknown {
  const loaded = new Map<string, { exports: unknown }>();

  function loadSource(file: string): unknown {
    const known = loaded.get(file);
    if (known) return known.exports;
    const module = { exports: {} };
    // Loaded only now, as most notebooks import no local file.
    const { transform }: typeof Sucrase = ownRequire("sucrase");
    const text = attempt("read", relative(root, file), () => readFileSync(file, "utf8"));
    const { code } = transform(text, {
      transforms: file.endsWith("x") ? ["typescript", "jsx", "imports"] : ["typescript", "imports"],
      disableESTransforms: true,
      filePath: file,
    });
    const meta = { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) };
    const names = ["module", "exports", "require", "__filename", "__dirname", "$$meta"];
    const body = compileFunction(code.replaceAll("import.meta", "$$$$meta"), names, {
      filename: file,
    });
    loaded.set(file, module);
    try {
      body(
        module,
        module.exports,
        (specifier: string) => load(specifier, meta.dirname),
        file,
        meta.dirname,
        meta,
      );
    } catch (error) {
      loaded.delete(file);
      throw error;
    }
    return module.exports;
  }

  function load(specifier: string, folder: string): unknown {
    if (specifier === "tslab") return tslab();
    if (specifier.startsWith("playproof/")) return loadOwn(specifier);
    if (!specifier.startsWith(".") && !isAbsolute(specifier)) return loadPackage(specifier, folder);
    const file = localFile(resolve(folder, specifier));
    if (!file) throw new Error(`Cannot find module '${specifier}'`);
    return /\.[cm]?[jt]sx?$/.test(file) ? loadSource(file) : ownRequire(file);
  }

  return (specifier) => load(specifier, root);
}
