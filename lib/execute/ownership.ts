// Which cell started the code that is running now, however long ago.
import { AsyncLocalStorage, createHook } from "node:async_hooks";
import { inspect } from "node:util";

/** A timer, socket, child process or the like. Node marks a timer that is over as `_destroyed`. */
interface Handle {
  hasRef(): boolean;
  _destroyed?: boolean;
}

export const owner: AsyncLocalStorage<number> = new AsyncLocalStorage();

/** Tells of each error that nothing caught, while `owner` still holds its cell. */
export function onEscape(escaped: (thrown: unknown) => void): void {
  process.on("uncaughtException", escaped).on("unhandledRejection", escaped);
  // Node 20 forgets a microtask's owner before it tells of the error.
  globalThis.queueMicrotask = (task) =>
    void Promise.resolve()
      .then(() => task())
      .catch(escaped);
}

/** Before Node 24, following promises leaves marks on them, which would be printed with them. */
export function hideMarksOnPromises(): void {
  function unmarked(this: object): object {
    for (const mark of Object.getOwnPropertySymbols(this))
      Reflect.defineProperty(this, mark, { enumerable: false });
    return this;
  }
  Object.defineProperty(Promise.prototype, inspect.custom, { value: unmarked, writable: true });
}

/** Gives a function that lists the cells whose handles keep the process alive. */
export function followHandles(): () => number[] {
  const handles: { cell: number; handle: WeakRef<Handle> }[] = [];
  createHook({
    init(_id, type, _trigger, resource) {
      if (type === "PROMISE" || type === "Immediate" || !("hasRef" in resource)) return;
      const cell = owner.getStore();
      if (cell !== undefined) handles.push({ cell, handle: new WeakRef(resource as Handle) });
    },
  }).enable();
  const isOpen = (handle?: Handle): boolean => !handle?._destroyed && handle?.hasRef() === true;
  return () => [
    ...new Set(handles.filter(({ handle }) => isOpen(handle.deref())).map(({ cell }) => cell)),
  ];
}
