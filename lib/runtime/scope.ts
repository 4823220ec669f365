export type Binding = [name: string, get: () => unknown, set: (value: never) => void];

export class UndefinedName extends ReferenceError {
  constructor(readonly missing: string) {
    super(`${missing} is not defined`);
  }
}

function refuse(_: object, name: string | symbol): never {
  throw new UndefinedName(String(name));
}

/** The names that cells share. Using one that no cell has declared throws, as in JavaScript. */
export function newScope(): Record<string, unknown> {
  return Object.create(new Proxy({}, { get: refuse, set: refuse }));
}

/** Removes those of these names that no other declaration has replaced. */
export function undeclare(scope: Record<string, unknown>, bindings: Binding[]): void {
  for (const [name, get] of bindings)
    if (Object.getOwnPropertyDescriptor(scope, name)?.get === get) delete scope[name];
}

/** Declares names, replacing earlier ones. Returns what to call if the declaring cell fails. */
export function declare(scope: Record<string, unknown>, bindings: Binding[]): () => void {
  const before = bindings.map(([name]) => Object.getOwnPropertyDescriptor(scope, name));
  for (const [name, get, set] of bindings) {
    Object.defineProperty(scope, name, {
      get,
      set: set as (value: unknown) => void,
      configurable: true,
    });
  }
  return () => {
    bindings.forEach(([name, get], at) => {
      try {
        get();
      } catch {
        // The cell failed before this declaration, so the earlier value stands.
        const earlier = before[at];
        if (earlier) Object.defineProperty(scope, name, earlier);
        else delete scope[name];
      }
    });
  };
}
