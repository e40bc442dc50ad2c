import type { JSX } from 'preact';
import { useCell } from '../app/cell.js';
import { attempt } from '../app/notices.js';
import { links, route } from '../app/routes.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { leave, playingIn } from './membership.js';

/** Reminds a member who has wandered off that a round may fetch them. */
export function ClubBanner(): JSX.Element | null {
  const room = useCell(playingIn);
  const { screen } = useCell(route);
  if (!room || screen === 'club' || screen === 'match') return null;
  return (
    <p class="banner">
      <span>{text.club.stillIn({ name: room.state.name })}</span>
      <a class="button primary" href={links.club(room.id)}>
        {room.state.tournament ? text.tournament.back : text.club.enter}
      </a>
      <Button onClick={() => attempt(leave(room))}>{text.club.sitOut}</Button>
    </p>
  );
}
