// What a cell prints speaks of the reader's code, and not of the runtime or the machine beneath it.
import { VERDICT } from "../display/mime.js";
import { isObject, mapValues } from "../notebook/values.js";
import type { Emission } from "./events.js";

/** What `compileCell` puts into a cell, and engines then quote in their messages. */
const PLUMBING =
  /\$\$scope\.|\$\$cell\.(?:imports\.|value ?= ?|awaited|(?=import\b)|peek\("([^"]+)"\))|;\$\$cell\.at\(\d+\);/g;

export function withoutPlumbing(text: string): string {
  return text.replace(PLUMBING, "$1");
}

/** A cell may catch an error and show its message itself, as an exercise's check does. */
export function plainEmission(emission: Emission): Emission {
  if (emission.kind === "stream") return { ...emission, text: withoutPlumbing(emission.text) };
  const plain = (content: unknown, type: string): unknown => {
    if (typeof content === "string") return withoutPlumbing(content);
    return type === VERDICT && isObject(content) ? mapValues(content, plain) : content;
  };
  return { ...emission, data: mapValues(emission.data, plain) };
}

const INSPECT = Symbol.for("nodejs.util.inspect.custom");

/**
 * Has errors print as their name, message and fields, however deep in a value. An engine's own
 * stack holds the author's paths in Node, and no message in Firefox or WebKit.
 */
export function printErrorsPlainly(): void {
  // An error that is its own cause must give the same copy, to be seen as a circle.
  const copies = new WeakMap<Error, Error>();
  function plain(this: Error): Error {
    const copy =
      copies.get(this) ?? Object.setPrototypeOf(new Error(), Object.getPrototypeOf(this));
    copies.set(this, copy);
    const hidden = (value: unknown): PropertyDescriptor => ({ value, configurable: true });
    return Object.defineProperties(copy, {
      ...Object.getOwnPropertyDescriptors(this),
      name: hidden(this.name),
      message: hidden(this.message),
      stack: hidden(Error.prototype.toString.call(this)),
      [INSPECT]: hidden(undefined),
    });
  }
  Object.defineProperty(Error.prototype, INSPECT, {
    value: plain,
    configurable: true,
    writable: true,
  });
}
