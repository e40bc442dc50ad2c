import type { Match, Occupant, Side, State } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { ConcernButton } from '../account/concern.js';
import { AccountMark, RatingFigure } from '../account/name.js';
import { useTimeLeft } from '../app/follow.js';
import { useTicks } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { Counter } from '../board/materials.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { namesOf, ownSide } from './wording.js';

const LOW_TIME_MS = 15_000;

interface SeatProps {
  side: Side;
  name: string;
  occupant?: Occupant | null;
  note?: ComponentChildren;
  active?: boolean;
  children?: ComponentChildren;
}

export function Seat({ side, name, occupant, note, active, children }: SeatProps): JSX.Element {
  return (
    <div class={active ? 'seat active' : 'seat'} role="group" aria-label={text.sides[side]}>
      <Counter side={side} />
      <p>
        <span class="named">
          {occupant?.account ? (
            <a class="name" href={links.player(occupant.name)}>
              <bdi>{name}</bdi>
            </a>
          ) : (
            <bdi class="name">{name}</bdi>
          )}
          <AccountMark kind={occupant?.account} />
          {occupant?.strength && <RatingFigure strength={occupant.strength} />}
        </span>
        <small>{note ?? text.sides[side]}</small>
      </p>
      {children}
    </div>
  );
}

interface LiveProps {
  match: Match;
  state: State;
  side: Side;
}

export function LiveSeat({ match, state, side }: LiveProps): JSX.Element {
  const seat = state.players[side];
  const presence = seat?.present ? 'present' : 'away';
  let note: ComponentChildren;
  if (side === ownSide(match)) note = text.match.youPlay({ side });
  else if (seat?.bot) note = phrase.level(seat.bot);
  else if (match.sides.length === 2) note = text.match.thisDevice;
  else if (seat) note = <span class={presence}>{text.match[presence]}</span>;
  return (
    <Seat
      side={side}
      name={namesOf(state.players)[side]}
      occupant={seat}
      note={note}
      active={state.turn === side}
    >
      {seat && !seat.bot && !seat.deleted && <ConcernButton who={seat} match={match} />}
      {state.clock && <Clock match={match} side={side} />}
    </Seat>
  );
}

export function Clock({ match, side }: Omit<LiveProps, 'state'>): JSX.Element {
  const running = match.state.clock?.running === side;
  const { left, stopped } = useTimeLeft(match, match.timeLeft(side) ?? 0);
  const low = left < LOW_TIME_MS;
  useTicks(running ? (low ? 100 : 250) : undefined);
  return (
    <span class={`clock ${running && !stopped ? 'running' : ''} ${low ? 'low' : ''}`} role="timer">
      {phrase.time(left, low)}
    </span>
  );
}
