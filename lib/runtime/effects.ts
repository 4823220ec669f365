// What a cell does besides declaring names, as far as its text shows.
import type { AnyNode, MemberExpression } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { ParsedCell } from "./parse.js";

export interface Effects {
  /** The top-level and global names whose members it writes: `f.memo = 5`, `Math.random = …`. */
  alters: string[];
  /** Those whose members it reads, which makes even a function a holder of state. */
  opens: string[];
  /** Whether it plainly changes something of another cell's: by `n = 1`, `a.push(1)` or the like. */
  writes: boolean;
  /** Whether it imports a module for its side effects, as `import "./setup"` does. */
  importsSetUp: boolean;
}

const WRITERS = /^(assign|set|setPrototypeOf|definePropert(y|ies)|deleteProperty|freeze|seal)$/;
const MUTATORS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/;
const OF_EVERY_FUNCTION = /^(call|apply|bind|name|length)$/;

const keyOf = ({ computed, property }: MemberExpression): string =>
  !computed && property.type === "Identifier" ? property.name : "";

/** Whether `node` is assigned, deleted, or handed to the likes of `Object.assign`. */
function isWritten(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "CallExpression") {
    const { callee, arguments: given } = parent;
    return (
      given[0] === node &&
      callee.type === "MemberExpression" &&
      callee.object.type === "Identifier" &&
      /^(Object|Reflect)$/.test(callee.object.name) &&
      WRITERS.test(keyOf(callee))
    );
  }
  if (node.type !== "MemberExpression") return false;
  // A prototype that is kept or passed on is there to be changed.
  if (keyOf(node) === "prototype" && parent.type !== "MemberExpression") return true;
  if (parent.type === "AssignmentExpression") return parent.left === node;
  if (parent.type === "UnaryExpression") return parent.operator === "delete";
  return /^(UpdateExpression|ArrayPattern|ObjectPattern|RestElement)$/.test(parent.type);
}

function rootOf(node: AnyNode): AnyNode {
  return node.type === "MemberExpression" ? rootOf(node.object) : node;
}

/** `import "./x"`, `await import("./x")` or `require("./x")`, with nothing taken from it. */
function isBareImport(node: AnyNode): boolean {
  if (node.type === "ImportDeclaration") return node.specifiers.length === 0;
  if (node.type === "ExpressionStatement") return isBareImport(node.expression);
  if (node.type === "AwaitExpression") return isBareImport(node.argument);
  if (node.type !== "CallExpression") return node.type === "ImportExpression";
  return node.callee.type === "Identifier" && node.callee.name === "require";
}

export function effectsOf({ program, top, free }: ParsedCell): Effects {
  const own = top.variables.flatMap(({ references }) => references.map((use) => use.identifier));
  const outer = new Set<unknown>([...free, ...own]);
  const [alters, opens] = [new Set<string>(), new Set<string>()];
  const assigned = top.through.filter((use) => use.isWrite());
  const mutated = new Set(assigned.map(({ identifier }) => identifier.name));
  fullAncestor(program, (node: AnyNode, _, ancestors: AnyNode[]) => {
    const root = rootOf(node);
    if (root.type !== "Identifier" || !outer.has(root)) return;
    if (isWritten(node, ancestors[ancestors.length - 2])) alters.add(root.name);
    if (node.type === "MemberExpression" && !OF_EVERY_FUNCTION.test(keyOf(node)))
      opens.add(root.name);
    if (node.type === "MemberExpression" && MUTATORS.test(keyOf(node))) mutated.add(root.name);
  });
  return {
    alters: [...alters],
    writes: free.some(({ name }) => alters.has(name) || mutated.has(name)),
    opens: [...opens],
    importsSetUp: program.body.some(isBareImport),
  };
}
