import type { GameEntry, Tournament } from '@ludus/client';
import type { JSX } from 'preact';
import { gameOf, titleOf } from '../app/catalogue.js';
import { links } from '../app/routes.js';
import { Emblem } from '../board/emblem.js';
import { termsOf } from '../match/wording.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Facts } from '../ui/facts.js';

interface Props {
  tournaments: Tournament[];
  games: GameEntry[];
}

export function tournamentFacts(tournament: Tournament, games: GameEntry[]): string[] {
  const { rules, clock, rated } = tournament;
  return [titleOf(rules, games), phrase.length(tournament), ...termsOf(clock, rated)];
}

function Row({ tournament, games }: { tournament: Tournament; games: GameEntry[] }): JSX.Element {
  const { club, name, rules, status, starts_at: start } = tournament;
  return (
    <li>
      <a class="entry" href={links.club(club)}>
        <Emblem game={gameOf(rules, games)} />
        <span class="about">
          <b>
            <bdi>{name}</bdi>
          </b>
          <small>
            <Facts items={[phrase.when(start), ...tournamentFacts(tournament, games)]} />
          </small>
        </span>
        <span class={status === 'playing' ? 'tag urgent' : 'tag'}>
          {text.tournament.status[status]}
        </span>
      </a>
    </li>
  );
}

export function TournamentList({ tournaments, games }: Props): JSX.Element {
  return (
    <ul class="entries">
      {tournaments.map((each) => (
        <Row key={each.club} tournament={each} games={games} />
      ))}
    </ul>
  );
}

/** Below the games, so that a newcomer meets those first. */
export function ComingTournaments(props: Props): JSX.Element {
  return (
    <section aria-label={text.tournament.title}>
      <div class="row spread">
        <h2>{text.tournament.title}</h2>
        <a href={links.tournaments}>{text.tournament.all}</a>
      </div>
      <TournamentList {...props} />
    </section>
  );
}
