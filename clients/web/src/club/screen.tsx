import type { Club, ClubRoom, GameEntry } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NamedEntry } from '../account/name.js';
import { useCell } from '../app/cell.js';
import { useOneAtATime, useTitle } from '../app/hooks.js';
import { go, links } from '../app/routes.js';
import { client } from '../app/session.js';
import { MatchList } from '../home/match-list.js';
import { GameChoice } from '../home/terms.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Button } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { Icon } from '../ui/icon.js';
import { SharedLink } from '../ui/shared-link.js';
import { Badge } from '../ui/tabs.js';
import { inOwnLanguage } from '../app/language.js';
import { OwnHomework } from './homework.js';
import { CloseClub, RoundControls } from './host.js';
import { joinedIds, setJoined } from './membership.js';
import { Pairings } from './pairings.js';
import { Standings } from './standings.js';

interface Props {
  room: ClubRoom;
  games: GameEntry[];
}

interface FrameProps {
  room: ClubRoom;
  part: string;
  children: ComponentChildren;
}

export function factsOf({ members, round, tournament }: Club): string[] {
  if (tournament) return [text.tournament.players({ count: tournament.players })];
  const here = text.club.here({ count: members.filter(({ present }) => present).length });
  return round > 0 ? [text.club.round({ count: round }), here] : [here];
}

/** The heading, and for a host the ways to their other pages. */
export function ClubFrame({ room, part, children }: FrameProps): JSX.Element {
  const { id, state, isHost } = room;
  const pending = room.desk?.pupils.filter((pupil) => pupil.pending).length;
  useTitle(state.name);
  return (
    <div class="page club">
      <div class="heading row spread">
        <div>
          <h1>{state.name}</h1>
          <p class="facts">
            <Facts items={[text.club.hostedBy({ name: state.host.name }), ...factsOf(state)]} />
          </p>
        </div>
        <a class={isHost ? 'button' : 'button wide-only'} href={links.wall(id)} target="_blank">
          <Icon name="grid" />
          {text.club.wall}
        </a>
      </div>
      {isHost && (
        <nav class="parts" aria-label={text.club.pages}>
          {Object.entries(text.club.parts)
            .map(([name, words]) => [name === 'round' ? '' : name, words] as const)
            .map(([each, words]) => (
              <a
                key={each}
                href={links.club(id, each)}
                aria-current={each === part ? 'page' : undefined}
              >
                {words} {each === 'pupils' && <Badge count={pending} />}
              </a>
            ))}
        </nav>
      )}
      {children}
    </div>
  );
}

export function ClubRound({ room, games }: Props): JSX.Element {
  const { state, isHost } = room;
  return (
    <>
      <div class="column">
        {(!isHost || room.myMatch) && <Standing room={room} />}
        {isHost && <RoundControls room={room} games={games} />}
        {state.pairings.length > 0 && <Pairings room={room} />}
        <EarlierRounds room={room} games={games} />
        {!isHost && <OwnHomework room={room} games={games} />}
        <Friendlies room={room} games={games} />
      </div>
      <div class="column">
        <section class="panel invitation">
          <h2>{text.club.invite}</h2>
          <p>
            {text.club.codeIs}{' '}
            <b class="code" translate={false}>
              {state.classroom?.code}
            </b>
          </p>
          {state.classroom?.locked && <p class="aside">{text.club.isLocked}</p>}
          <SharedLink url={inOwnLanguage(room.link)} label={text.club.link} title={state.name} />
        </section>
        <section class="panel scores">
          <h2>{text.club.standings}</h2>
          <Standings members={state.members} host={isHost ? room : undefined} />
          {state.round > 0 && <p class="aside">{text.club.tieBreak}</p>}
        </section>
        {isHost && <CloseClub room={room} />}
      </div>
    </>
  );
}

/** Where the viewer stands: at the door, waiting for a round, or due at a board. */
function Standing({ room }: { room: ClubRoom }): JSX.Element {
  const joined = useCell(joinedIds).includes(room.id);
  const { members, round, classroom } = room.state;
  const own = room.me;
  if (room.myMatch) {
    return (
      <section class="panel standing">
        <h2>{text.club.playing}</h2>
        <a class="button primary" href={links.match(room.myMatch)}>
          {text.club.toMatch}
        </a>
      </section>
    );
  }
  return joined ? (
    <section class="panel standing">
      <h2 aria-live="polite">{own ? text.club.ready({ name: own.name }) : text.club.atTheDoor}</h2>
      {own && round > 0 && (
        <p>
          {text.club.yourScore({
            ...phrase.pointsOf(own.points),
            rank: own.rank ?? 1,
            total: members.length,
          })}
        </p>
      )}
      <p>{own || classroom?.names !== 'approved' ? text.club.waiting : text.club.awaitsApproval}</p>
      <Button onClick={() => setJoined(room.id, false)}>{text.club.sitOut}</Button>
    </section>
  ) : (
    <section class="panel standing">
      <h2 aria-live="polite">{text.club.welcome}</h2>
      <Door room={room} />
      <p class="aside">{text.club.orWatch}</p>
    </section>
  );
}

/** Asks for no name where the club has one for the viewer, or deals one. */
function Door({ room }: { room: ClubRoom }): JSX.Element {
  const join = (): void => setJoined(room.id, true);
  const given = room.me && room.me.name !== client.player?.name ? room.me.name : undefined;
  if (!given && room.state.classroom?.names !== 'roman') {
    return (
      <>
        <p>{text.club.joinLead}</p>
        <NamedEntry action={text.club.join} onEnter={join} />
      </>
    );
  }
  return (
    <>
      <p>{given ? text.club.knownAs({ name: given }) : text.club.romanLead}</p>
      <Button look="primary" onClick={join}>
        {text.club.join}
      </Button>
    </>
  );
}

function EarlierRounds({ room, games }: Props): JSX.Element | null {
  const { live, round } = room.state;
  const matches = live.filter((match) => match.round !== undefined && match.round < round);
  if (matches.length === 0) return null;
  return (
    <section class="panel friendlies filled" aria-label={text.club.earlier}>
      <h2>{text.club.earlier}</h2>
      <p class="aside">{text.club.earlierLead}</p>
      <MatchList matches={matches} games={games} />
    </section>
  );
}

/** The club's own lobby. */
function Friendlies({ room, games }: Props): JSX.Element {
  const [rules, setRules] = useState(games[0]?.id ?? '');
  const run = useOneAtATime();
  const { open, live } = room.state;
  const matches = [...open, ...live.filter(({ round }) => round === undefined)];
  const filled = matches.length > 0 ? 'filled' : '';
  const create = async (): Promise<void> =>
    go(links.match((await client.create({ rules, club: room.id })).id));
  return (
    <section class={`panel friendlies ${filled}`} aria-label={text.club.lobby}>
      <h2>{text.club.lobby}</h2>
      <p class="aside">{text.club.lobbyLead}</p>
      <MatchList matches={matches} games={games} />
      <div class="line-form">
        <GameChoice games={games} value={rules} onChange={setRules} />
        <Button onClick={() => run(create)}>{text.club.offerSeat}</Button>
      </div>
    </section>
  );
}
