import type { Club } from '@ludus/client';
import type { JSX } from 'preact';
import { links } from '../app/routes.js';
import { Counter } from '../board/materials.js';
import { text } from '../text/index.js';

/** The latest round's boards, each a link to its match. */
export function Pairings({ club }: { club: Club }): JSX.Element {
  const heading = text.club.round(club.round);
  return (
    <section class="panel pairings" aria-label={heading}>
      <h2>{heading}</h2>
      <ul>
        {club.pairings.map(({ match, players, result }) => (
          <li key={match}>
            <a href={links.match(match)}>
              <Counter side="white" />
              <bdi class={result?.winner === 'white' ? 'winner' : ''}>
                {players.white.name}
              </bdi>{' '}
              <span class={result ? 'tag' : 'tag urgent'}>
                {result ? text.club.score(result) : text.club.inPlay}
              </span>{' '}
              <bdi class={result?.winner === 'black' ? 'winner' : ''}>{players.black.name}</bdi>
              <Counter side="black" />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
