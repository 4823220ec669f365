// The package as its users meet it: by name, from a folder that has it installed.
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { folder, ROOT } from "./cli.js";

export function userFolder(files: Record<string, string> = {}): string {
  const home = folder({ "package.json": { type: "module" }, ...files });
  mkdirSync(join(home, "node_modules"));
  symlinkSync(ROOT, join(home, "node_modules/playproof"), "junction");
  return home;
}

/** The names that TypeScript finds in each module. A class counts as a value. */
export function declaredIn(modules: string[]) {
  const home = userFolder({ "all.ts": modules.map((name) => `import "${name}";`).join("\n") });
  const entry = join(home, "all.ts");
  const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const isValue = (symbol: ts.Symbol) =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags &
    ts.SymbolFlags.Value;
  const namesOf = (symbols: ts.Symbol[]) => symbols.map(({ name }) => name).sort();
  return Object.fromEntries(
    program.getSourceFile(entry).statements.map(({ moduleSpecifier }, at) => {
      const found = checker.getSymbolAtLocation(moduleSpecifier);
      if (!found) throw new Error(`TypeScript cannot find ${modules[at]}`);
      const symbols = checker.getExportsOfModule(found);
      const values = namesOf(symbols.filter(isValue));
      return [modules[at], { values, types: namesOf(symbols.filter((each) => !isValue(each))) }];
    }),
  );
}
