import type { GameEntry } from '@ludus/client';
import type { JSX } from 'preact';
import { useLoaded } from '../app/hooks.js';
import { client } from '../app/session.js';
import { text } from '../text/index.js';
import { MatchList } from './match-list.js';

/** Finished matches to replay, for when none is being played. */
export function Showcase({ games }: { games: GameEntry[] }): JSX.Element {
  const showcase = useLoaded('showcase', () => client.api.showcase()).value;
  return (
    <>
      {(['recent', 'notable'] as const).map(
        (kind) =>
          showcase?.[kind][0] && (
            <section key={kind} class="live" aria-label={text.lobby.showcase[kind]}>
              <h2>{text.lobby.showcase[kind]}</h2>
              <MatchList matches={showcase[kind]} games={games} />
            </section>
          ),
      )}
    </>
  );
}
