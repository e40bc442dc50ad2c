import type { JSX } from 'preact';

/** Short facts in a row, which breaks only between them. */
export function Facts({ items }: { items: string[] }): JSX.Element {
  const draw = (item: string, index: number): JSX.Element => (
    <>
      {index > 0 && ' · '}
      <span class="unbroken">{item}</span>
    </>
  );
  return <>{items.map(draw)}</>;
}
