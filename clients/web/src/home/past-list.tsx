import type { MatchSummary, PastMatches } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useGames } from '../app/catalogue.js';
import { useLoaded } from '../app/hooks.js';
import { explain } from '../app/notices.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { MatchList } from './match-list.js';

interface PastListProps {
  loadPage: (before?: number) => Promise<PastMatches>;
  /** What stands in for an empty list. */
  children: ComponentChildren;
}

/** Finished matches, newest first, a page at a time. */
export function PastList({ loadPage, children }: PastListProps): JSX.Element {
  const games = useGames().value ?? [];
  const [earlier, setEarlier] = useState<{ matches: MatchSummary[]; next?: number }>({
    matches: [],
  });
  const { value, error } = useLoaded(String(earlier.next), () => loadPage(earlier.next));
  const matches = [...earlier.matches, ...(value?.matches ?? [])];
  const next = value?.next ?? undefined;
  return (
    <>
      <MatchList matches={matches} games={games} />
      {error ? <p class="fault">{explain(error)}</p> : null}
      {value && matches.length === 0 && children}
      {next !== undefined && (
        <Button onClick={() => setEarlier({ matches, next })}>{text.past.more}</Button>
      )}
    </>
  );
}
