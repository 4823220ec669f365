import { VERDICT, type Verdict } from "../display/mime.js";
import { show } from "../display/show.js";
import { describe } from "./describe.js";

type Fault = string | undefined | false;
type Trial = Generator<PromiseLike<Fault>, void, Fault>;

const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown>)?.then === "function";

/** Answers an exercise: a pass, or what is still wrong. */
export function verdict(passed: boolean, message: string): void {
  if (isPromise(passed) || isPromise(message))
    throw new TypeError("verdict was given a promise; await it first");
  const found: Verdict = { version: 1, passed, message };
  show({ "text/plain": `${passed ? "✓ Solved." : "✗ Not yet."} ${message}`, [VERDICT]: found });
}

/** Yields where an async function would await, so that a check with no promise ends at once. */
function* trial<Case>(
  cases: Iterable<Case>,
  fault: (each: Case) => Fault | PromiseLike<Fault>,
): Trial {
  let count = 0;
  for (const each of cases) {
    let found: Fault;
    try {
      const given = fault(each);
      found = isPromise(given) ? yield given : given;
    } catch (error) {
      found = `On ${describe(each)}: ${error instanceof Error ? error.message : String(error)}`;
    }
    if (found) return verdict(false, found);
    count++;
  }
  if (count === 0) throw new RangeError("check needs at least one case");
  verdict(
    true,
    count === 1 ? "Your answer is right." : `Right in all ${count.toLocaleString("en-US")} cases.`,
  );
}

async function finish(steps: Trial, first: PromiseLike<Fault>): Promise<void> {
  for (let awaited: PromiseLike<Fault> | undefined = first; awaited; ) {
    const step: ReturnType<Trial["next"]> = await Promise.resolve(awaited).then(
      (found) => steps.next(found),
      (error) => steps.throw(error),
    );
    awaited = step.done ? undefined : step.value;
  }
}

/**
 * Tries a reader's answer on each case in turn. `fault` returns a sentence when the answer is wrong
 * for that case, and the first such sentence is the verdict. If `fault` is async, so is the check.
 */
export function check<Case>(cases: Iterable<Case>, fault: (each: Case) => Fault): void;
export function check<Case>(
  cases: Iterable<Case>,
  fault: (each: Case) => Fault | PromiseLike<Fault>,
): Promise<void>;
export function check<Case>(
  cases: Iterable<Case>,
  fault: (each: Case) => Fault | PromiseLike<Fault>,
): Promise<void> | undefined {
  const steps = trial(cases, fault);
  const step = steps.next();
  return step.done ? undefined : finish(steps, step.value);
}
