import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';

/** So that two such lists and the first game share a phone's screen. */
const ALWAYS_SHOWN = 2;

interface ShortListProps {
  /** Each has a key. */
  rows: JSX.Element[];
  /** Shown under the whole list. */
  children?: ComponentChildren;
}

/** The first rows of a list, with the rest folded away. */
export function ShortList({ rows, children }: ShortListProps): JSX.Element {
  const [whole, setWhole] = useState(false);
  const hidden = rows.length - ALWAYS_SHOWN;
  return (
    <>
      <ul class="entries">
        {(whole ? rows : rows.slice(0, ALWAYS_SHOWN)).map((row) => (
          <li key={row.key as string}>{row}</li>
        ))}
      </ul>
      {(whole || hidden <= 0) && children}
      {hidden > 0 && (
        <Button look="quiet" onClick={() => setWhole(!whole)}>
          {whole ? text.lobby.fewer : text.lobby.more({ count: hidden })}
        </Button>
      )}
    </>
  );
}
