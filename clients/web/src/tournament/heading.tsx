import type { GameEntry, Tournament } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useTitle } from '../app/hooks.js';
import { tournamentFacts } from '../home/tournaments.js';
import { text } from '../text/index.js';
import { Facts } from '../ui/facts.js';

interface Props {
  tournament: Tournament;
  games: GameEntry[];
  children?: ComponentChildren;
}

export function Heading({ tournament, games, children }: Props): JSX.Element {
  useTitle(tournament.name);
  const players = text.tournament.players({ count: tournament.players });
  return (
    <div class="heading row spread">
      <div>
        <h1>{tournament.name}</h1>
        <p class="facts">
          <Facts items={[...tournamentFacts(tournament, games), players]} />
        </p>
      </div>
      {children}
    </div>
  );
}
