import { LudusError, type ClubMember, type GameEntry } from '@ludus/client';
import type { JSX } from 'preact';
import { useLoaded } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { client } from '../app/session.js';
import { BoardRow } from '../club/pairings.js';
import { Standings } from '../club/standings.js';
import { nameOf } from '../match/wording.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Pending } from '../ui/pending.js';
import { Heading } from './heading.js';

const PODIUM_PLACES = 3;
const GAMES_SHOWN = 30;

interface Props {
  id: string;
  games: GameEntry[];
  /** Why there is no such club, for when there was no such tournament either. */
  gone: unknown;
}

export function Finished({ id, games, gone }: Props): JSX.Element {
  const { value: results, error } = useLoaded(id, () => client.api.tournament(id));
  if (!results?.tournament) {
    return (
      <Pending
        error={error instanceof LudusError && error.code === 'unknown_club' ? gone : error}
      />
    );
  }
  const { tournament, members, rounds } = results;
  const boards = rounds.flatMap((round) => round.boards).slice(0, GAMES_SHOWN);
  return (
    <div class="page club">
      <Heading tournament={tournament} games={games}>
        <a href={links.tournaments}>{text.tournament.all}</a>
      </Heading>
      <div class="column">
        <section class="panel standing" aria-label={text.tournament.podium}>
          <h2>{phrase.when(tournament.starts_at)}</h2>
          <Podium members={members} />
        </section>
        <section class="panel pairings latest">
          <h2>{text.tournament.latest}</h2>
          <ul>
            {boards.map((board, index) => (
              <BoardRow key={index} board={board} />
            ))}
          </ul>
        </section>
      </div>
      <div class="column">
        <section class="panel scores">
          <h2>{text.club.standings}</h2>
          <Standings members={members} final />
          <p class="aside">{text.club.tieBreak}</p>
        </section>
      </div>
    </div>
  );
}

function Podium({ members }: { members: ClubMember[] }): JSX.Element {
  return (
    <ol class="podium">
      {members.slice(0, PODIUM_PLACES).map(({ id, name, rank, points }) => (
        <li key={id} class={`rank-${rank}`}>
          <bdi>{nameOf({ id, name })}</bdi>
          <small>{phrase.inPoints(points)}</small>
          <b>{rank}</b>
        </li>
      ))}
    </ol>
  );
}
