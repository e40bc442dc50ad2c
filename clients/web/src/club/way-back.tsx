import type { Match, State } from '@ludus/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useCell } from '../app/cell.js';
import { useChange } from '../app/hooks.js';
import { go, links } from '../app/routes.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { joinedIds, useClub } from './membership.js';

const LINGER_SECONDS = 8;

interface Props {
  club: string;
  match: Match;
  state: State;
  /** The viewer is looking back through the match. */
  replaying: boolean;
}

/** Keeps a member in the club during its match, and takes them back once their round's is over. */
export function WayBack({ club, match, state, replaying }: Props): JSX.Element | null {
  const seated = match.sides.length > 0;
  const joined = useCell(joinedIds).includes(club);
  const room = useClub(joined ? club : undefined).value;
  const inRound = joined && state.round !== undefined;
  const words = room?.state.tournament ? text.tournament : text.club;
  const [seconds, setSeconds] = useState<number>();
  useChange(state.status, () => state.result && seated && inRound && setSeconds(LINGER_SECONDS));
  useChange(replaying, () => setSeconds(undefined));
  useEffect(() => {
    if (seconds === undefined) return;
    const tick = (): void => (seconds > 1 ? setSeconds(seconds - 1) : go(links.club(club)));
    const timer = setTimeout(tick, 1000);
    return () => clearTimeout(timer);
  }, [seconds, club]);

  if (seated && state.turn) return null;
  return (
    <div class="row afterwards">
      <a class={state.result ? 'button primary' : 'button'} href={links.club(club)}>
        {seconds === undefined ? words.back : words.backIn({ seconds })}
      </a>
      {seconds !== undefined && (
        <Button onClick={() => setSeconds(undefined)}>{text.club.stay}</Button>
      )}
    </div>
  );
}
