// A tournament that is announced or going on.

import type { ClubRoom, GameEntry, Participation, Tournament } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NamedEntry } from '../account/name.js';
import { useCell } from '../app/cell.js';
import { useLoaded, useOneAtATime, useTicks } from '../app/hooks.js';
import { go, links } from '../app/routes.js';
import { client, player } from '../app/session.js';
import { joinedIds, setJoined } from '../club/membership.js';
import { Standings } from '../club/standings.js';
import { MatchList } from '../home/match-list.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Button } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';
import { Confirmed } from '../ui/question.js';
import { SharedLink } from '../ui/shared-link.js';
import { Heading } from './heading.js';

const words = text.tournament;
const HOUR_MS = 3_600_000;
const WHOLE_TABLE_MS = 10_000;

interface Props {
  room: ClubRoom;
  tournament: Tournament;
}

export function Live({ room, games }: { room: ClubRoom; games: GameEntry[] }): JSX.Element | null {
  const { tournament, live } = room.state;
  if (!tournament) return null;
  const callOff = (): Promise<void> => room.close().then(() => go(links.tournaments));
  return (
    <div class="page club">
      <Heading tournament={tournament} games={games}>
        <a class="button wide-only" href={links.wall(room.id)} target="_blank">
          <Icon name="grid" />
          {text.club.wall}
        </a>
      </Heading>
      <div class="column">
        <section class="panel standing">
          <Stage room={room} tournament={tournament} />
          <Entry room={room} tournament={tournament} />
        </section>
        {live.length > 0 && (
          <section class="panel friendlies" aria-label={words.boards}>
            <h2>{words.boards}</h2>
            <MatchList matches={live} games={games} />
          </section>
        )}
      </div>
      <div class="column">
        <Table room={room} tournament={tournament} />
        <section class="panel invitation">
          <h2>{text.club.invite}</h2>
          <SharedLink url={room.link} label={words.link} title={tournament.name} />
        </section>
        {room.isHost && tournament.status === 'waiting' && (
          <Confirmed
            look="quiet"
            icon="cross"
            question={words.reallyCallOff}
            answer={words.callOff}
            onConfirm={callOff}
          >
            {words.callOff}
          </Confirmed>
        )}
      </div>
    </div>
  );
}

function stageOf({ status, starts_at: start, minutes, rounds }: Tournament, round: number): string {
  const toStart = Math.max(0, start - Date.now());
  if (status === 'waiting') {
    return toStart > HOUR_MS
      ? words.startsAt({ when: phrase.when(start) })
      : words.startsIn({ left: phrase.time(toStart) });
  }
  if (minutes === undefined) return words.round({ round, rounds: rounds ?? 0 });
  const left = start + minutes * 60_000 - Date.now();
  return left > 0 ? words.endsIn({ left: phrase.time(left) }) : words.lastMatches;
}

function Stage({ room, tournament }: Props): JSX.Element {
  useTicks(1000);
  return <h2>{stageOf(tournament, room.state.round)}</h2>;
}

function Entry({ room, tournament }: Props): JSX.Element {
  const isHere = useCell(joinedIds).includes(room.id);
  const hasAccount = useCell(player)?.account;
  const run = useOneAtATime();
  const { me, myMatch } = room;
  const change = async (entry: Participation): Promise<void> => {
    await room.setEntry(entry);
    setJoined(room.id, entry !== 'out');
  };
  if (tournament.rated && !hasAccount) {
    return (
      <p>
        {words.needsAccount} <a href={links.you}>{words.signIn}</a>
      </p>
    );
  }
  if (!me || me.entry === 'out' || !isHere) {
    return (
      <>
        <p>{words.how[tournament.system]}</p>
        <NamedEntry action={words.join} onEnter={() => change('in')} />
      </>
    );
  }
  const isIn = me.entry === 'in';
  return (
    <>
      <p>
        {text.club.yourScore({
          ...phrase.pointsOf(me.points),
          rank: me.rank ?? 1,
          total: tournament.players,
        })}
      </p>
      <p aria-live="polite">{isIn ? words.stay : words.paused}</p>
      <div class="row">
        {myMatch && (
          <a class="button primary" href={links.match(myMatch)}>
            {text.club.toMatch}
          </a>
        )}
        <Button
          look={isIn ? undefined : 'primary'}
          onClick={() => run(() => change(isIn ? 'paused' : 'in'))}
        >
          {isIn ? words.pause : words.resume}
        </Button>
        <Button look="quiet" onClick={() => run(() => change('out'))}>
          {words.withdraw}
        </Button>
      </div>
    </>
  );
}

/** The leaders and the viewer, live. The whole table is fetched on request, and again at times. */
function Table({ room, tournament }: Props): JSX.Element {
  const [wantsAll, setWantsAll] = useState(false);
  const moment = wantsAll ? String(Math.floor(Date.now() / WHOLE_TABLE_MS)) : undefined;
  const [all, setAll] = useState(room.state.members);
  useLoaded(moment, async () => setAll((await client.api.tournament(room.id)).members));
  const { members } = room.state;
  const own = room.me && !members.some(({ id }) => id === room.me?.id) ? [room.me] : [];
  return (
    <section class="panel scores">
      <h2>{text.club.standings}</h2>
      <Standings members={wantsAll ? all : [...members, ...own]} final={wantsAll} />
      {tournament.players > members.length && (
        <Button onClick={() => setWantsAll(!wantsAll)}>
          {wantsAll ? words.leaders : words.everyone}
        </Button>
      )}
      <p class="aside">{text.club.tieBreak}</p>
    </section>
  );
}
