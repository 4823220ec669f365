// Tells which run the code now executing belongs to, as AsyncLocalStorage does in Node: timers and
// promises' callbacks belong to the run that made them.

export interface Owners {
  current(): number;
  begin(run: number): void;
  /** Gives the promise to await in place of this value, so that the same run goes on afterwards. */
  awaited(value: unknown): Promise<unknown>;
  hasTimers(run: number): boolean;
  cancelTimers(run: number): void;
}

type Callback = (...given: unknown[]) => unknown;

/** `changed` is told, a moment later, of each run that has set, cleared or used up a timer. */
export function trackOwners(changed: (run: number) => void): Owners {
  const { setTimeout, setInterval, clearTimeout } = self as Window;
  const { then } = Promise.prototype;
  const timers = new Map<number, number>();
  const unsettled = new Set<number>();
  let owner = 0;

  /** The owner stays set afterwards, for the microtasks that follow. */
  function owned(callback: unknown, run: number = owner): unknown {
    if (typeof callback !== "function") return callback;
    return (...given: unknown[]) => {
      owner = run;
      return callback(...given);
    };
  }

  // Not at once, since between two awaited pauses a run has no timer for an instant.
  function note(run: number | undefined): void {
    if (run === undefined || unsettled.has(run)) return;
    unsettled.add(run);
    setTimeout(() => unsettled.delete(run) && changed(run));
  }

  function clear(timer: number): void {
    clearTimeout(timer);
    note(timers.get(timer));
    timers.delete(timer);
  }

  const starter =
    (start: typeof setTimeout) =>
    (callback: Callback, delay?: number, ...given: unknown[]): number => {
      const fire = (): void => {
        if (start === setTimeout) clear(timer);
        callback(...given);
      };
      const timer = start(owned(fire) as Callback, delay);
      timers.set(timer, owner);
      note(owner);
      return timer;
    };

  Object.assign(self, {
    setTimeout: starter(setTimeout),
    setInterval: starter(setInterval),
    clearTimeout: clear,
    clearInterval: clear,
  });
  // biome-ignore lint/suspicious/noThenProperty: this is the real `then`, wrapped.
  Promise.prototype.then = function (this: Promise<unknown>, kept: unknown, broken: unknown) {
    return then.call(this, owned(kept) as Callback, owned(broken) as Callback);
  } as typeof then;

  return {
    current: () => owner,
    begin(run) {
      owner = run;
    },
    awaited(value) {
      const [promise, resume] = [Promise.resolve(value), (): void => {}];
      // These are called just before the await goes on, so the order of all else is unchanged.
      promise.then(resume, resume);
      return promise;
    },
    hasTimers: (run) => [...timers.values()].includes(run),
    cancelTimers(run) {
      for (const [timer, setter] of timers) if (setter === run) clear(timer);
    },
  };
}
