import type { JSX } from "preact";

/** The second click of a double click may fall on a button that the first has just brought. */
export const once =
  (act: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail <= 1) act();
  };

export function Choice({ label, act }: { label: string; act(): void }): JSX.Element {
  return (
    <button type="button" onClick={once(act)}>
      {label}
    </button>
  );
}

/** Code to read or copy. It takes the focus, as it may scroll. */
export function Listing({ source }: { source: string }): JSX.Element {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: see above.
  return <pre tabIndex={0}>{source}</pre>;
}
