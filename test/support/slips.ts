import { expect, test } from "vitest";

type Call = () => unknown;

/** A call as it is written, without the names that the test runner gives to imports. */
const written = (call: Call) =>
  String(call)
    .replace(/\(0,\s*\w+\.(\w+)\)|__vi\w+\.|^\(\) => /g, "$1")
    .replace(/\s+/g, " ");

/** Each call throws a RangeError that holds these words. */
export function refuses(calls: [Call, words: string][]): void {
  for (const [call, words] of calls) {
    test(`refuses ${written(call)}`, () => {
      expect(call).toThrow(RangeError);
      expect(call).toThrow(words);
    });
  }
}

/** Each call gives this value. */
export function accepts(calls: [Call, value: unknown][]): void {
  for (const [call, value] of calls) {
    test(`accepts ${written(call)}`, () => expect(call()).toEqual(value));
  }
}
