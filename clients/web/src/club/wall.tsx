// A club on a projector: every board of the round, the leaders, and the way in.

import type { Club, Match, RuleSet, Side, State } from '@ludus/client';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useRuleSet } from '../app/catalogue.js';
import { useCell } from '../app/cell.js';
import { useMatch, useShownState } from '../app/follow.js';
import { useTitle } from '../app/hooks.js';
import { attempt } from '../app/notices.js';
import { links } from '../app/routes.js';
import { narrowScreen } from '../app/settings.js';
import { Board } from '../board/board.js';
import { Counter } from '../board/materials.js';
import { layOut } from '../board/scene.js';
import { Clock } from '../match/seat.js';
import { namesOf, verdictOf } from '../match/wording.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { Pending } from '../ui/pending.js';
import { QrCode } from '../ui/qr.js';
import { inOwnLanguage } from '../app/language.js';
import { useClub } from './membership.js';
import { factsOf } from './screen.js';
import { Standings } from './standings.js';
import { tile } from './tiling.js';

const BOARDS_AT_ONCE = 20;
const PAGE_MS = 15_000;
const LEADERS = 10;
/** The part of the window's width that the boards have, and what names add to a board's height. */
const BOARDS_SHARE = 0.8;
const NAMES_SHARE = 1.4;

export function WallScreen({ id }: { id: string }): JSX.Element {
  const { value: room, error } = useClub(id, true);
  useTitle(room && `${text.club.wall} · ${room.state.name}`);
  if (!room) return <Pending error={error} />;
  const { state, link } = room;
  const matches = matchesOf(state);
  return (
    <div class={matches.length > 0 ? 'wall' : 'wall gathering'}>
      <div class="heading">
        <h1>
          <a href={links.club(id)}>{state.name}</a>
        </h1>
        <p>
          <Facts items={factsOf(state)} />
        </p>
        <FullScreenButton />
      </div>
      {matches.length > 0 ? (
        <Boards key={state.classroom && state.round} matches={matches} />
      ) : (
        <Arrivals club={state} />
      )}
      {matches.length > 0 && (
        <div class="leaders">
          <Standings members={state.members.slice(0, LEADERS)} />
          {state.members.length > LEADERS && (
            <p>{text.club.more({ count: state.members.length - LEADERS })}</p>
          )}
        </div>
      )}
      <div class="way-in">
        <h2>{text.club.scan}</h2>
        <QrCode content={inOwnLanguage(link)} label={text.invite.code} />
        <p>{link.replace(/^https?:\/\//, '')}</p>
        {state.classroom && (
          <p>
            {text.club.codeIs}{' '}
            <b class="code" translate={false}>
              {state.classroom.code}
            </b>
          </p>
        )}
      </div>
    </div>
  );
}

/** The round's boards keep their places to its end. Other live matches follow, oldest first. */
function matchesOf({ pairings, live }: Club): string[] {
  return [...new Set([...pairings, ...[...live].reverse()].map(({ match }) => match))];
}

function Arrivals({ club }: { club: Club }): JSX.Element {
  const present = club.members.filter((member) => member.present);
  if (present.length === 0) return <p class="arrivals">{text.club.nobody}</p>;
  return (
    <ul class="arrivals">
      {present.map(({ id, name }) => (
        <li key={id}>{name}</li>
      ))}
    </ul>
  );
}

/** Counts up slowly, while there is more than one page. */
function usePage(pages: number): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => setTurns((now) => now + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  return turns % pages;
}

function useWindowRatio(): number {
  const [ratio, setRatio] = useState(innerWidth / innerHeight);
  useEffect(() => {
    const measure = (): void => setRatio(innerWidth / innerHeight);
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  return ratio;
}

function Boards({ matches }: { matches: string[] }): JSX.Element {
  const pages = Math.ceil(matches.length / BOARDS_AT_ONCE);
  const size = Math.ceil(matches.length / pages);
  const first = usePage(pages) * size;
  const shown = matches.slice(first, first + size);
  const rules = useMatch(matches[0] ?? '').value?.state.rules;
  const board = useRuleSet(rules).value?.game.board;
  const frame = useMemo(() => board && layOut(board).frame, [board]);
  const shape = (frame ? frame.width / frame.height : 1) / NAMES_SHARE;
  const { columns, rows } = tile(size, shape, useWindowRatio() * BOARDS_SHARE);
  const style = useCell(narrowScreen) ? undefined : { '--columns': columns, '--rows': rows };
  return (
    <>
      {pages > 1 && (
        <p class="part">
          {text.club.boards({
            first: first + 1,
            last: first + shown.length,
            total: matches.length,
          })}
        </p>
      )}
      <div class="boards" style={style}>
        {shown.map((id) => (
          <Tile key={id} id={id} />
        ))}
      </div>
    </>
  );
}

function Tile({ id }: { id: string }): JSX.Element {
  const match = useMatch(id).value;
  const ruleSet = useRuleSet(match?.state.rules).value;
  return match && ruleSet ? (
    <LiveTile match={match} ruleSet={ruleSet} />
  ) : (
    <div class="wall-match" />
  );
}

function LiveTile({ match, ruleSet }: { match: Match; ruleSet: RuleSet }): JSX.Element {
  const state = useShownState(match);
  const scene = useMemo(() => layOut(ruleSet.game.board), [ruleSet]);
  return (
    <a class="wall-match" href={links.match(match.id)} data-seq={state.seq}>
      <Player match={match} state={state} side="white" />
      <Board scene={scene} position={state.position} events={state.recent} />
      <Player match={match} state={state} side="black" />
    </a>
  );
}

function Player({ match, state, side }: { match: Match; state: State; side: Side }): JSX.Element {
  const { result } = state;
  const names = namesOf(state.players);
  const home = state.dice ? state.position[side].off : 0;
  return (
    <p class={state.turn === side ? 'player active' : 'player'}>
      <Counter side={side} />
      {result?.winner !== side && <bdi>{names[side]}</bdi>}
      {result && (result.winner ?? 'white') === side && (
        <b class="verdict">{verdictOf(result, names)}</b>
      )}
      {home > 0 && <small>{text.club.home({ count: home })}</small>}
      {state.clock && !state.result && <Clock match={match} side={side} />}
    </p>
  );
}

/* eslint-disable browsers/scripts -- Without them there is no button. */
function FullScreenButton(): JSX.Element | null {
  if (!document.fullscreenEnabled) return null;
  const fill = (): void => attempt(document.documentElement.requestFullscreen());
  return <Button look="quiet" icon="expand" label={text.club.fullScreen} onClick={fill} />;
}
/* eslint-enable browsers/scripts */
