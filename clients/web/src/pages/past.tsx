import type { MatchSummary } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useGames } from '../app/catalogue.js';
import { useLoaded, useTitle } from '../app/hooks.js';
import { explain } from '../app/notices.js';
import { links } from '../app/routes.js';
import { client } from '../app/session.js';
import { MatchList } from '../home/match-list.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';

export function PastPage(): JSX.Element {
  const games = useGames().value ?? [];
  const [earlier, setEarlier] = useState<{ matches: MatchSummary[]; next?: number }>({
    matches: [],
  });
  const { value, error } = useLoaded(String(earlier.next), () => client.pastMatches(earlier.next));
  const matches = [...earlier.matches, ...(value?.matches ?? [])];
  const next = value?.next ?? undefined;
  useTitle(text.past.title);
  return (
    <div class="page slim">
      <div class="row spread">
        <h1>{text.past.title}</h1>
        <a class="button" href={links.record}>
          {text.record.title}
        </a>
      </div>
      <MatchList matches={matches} games={games} />
      {error ? <p class="fault">{explain(error)}</p> : null}
      {value && matches.length === 0 && (
        <div class="panel pending">
          <p>{text.past.none}</p>
          <a class="button primary" href={links.home}>
            {text.toGames}
          </a>
        </div>
      )}
      {next !== undefined && (
        <Button onClick={() => setEarlier({ matches, next })}>{text.past.more}</Button>
      )}
    </div>
  );
}
