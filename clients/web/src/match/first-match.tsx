// A first match of a game offers its lessons, until the first moves are made.

import type { GameEntry, Match, State } from '@ludus/client';
import type { JSX } from 'preact';
import { useChange } from '../app/hooks.js';
import { IS_EXHIBIT, links } from '../app/routes.js';
import { RecentList } from '../app/storage.js';
import { text } from '../text/index.js';

/** The rule sets that this browser has played, or had a lesson in. */
const known = new RecentList('knownGames');
const STEPS_TO_KNOW = 8;

export function markKnown({ id }: GameEntry): void {
  known.add(id);
}

interface OfferProps {
  match: Match;
  state: State;
  game: GameEntry;
}

/** Nobody is led away from a running clock. */
export function LessonOffer({ match, state, game }: OfferProps): JSX.Element | null {
  const underWay = state.ply >= STEPS_TO_KNOW;
  const seated = match.sides.length > 0;
  useChange(underWay, () => seated && markKnown(game));
  if (IS_EXHIBIT || underWay || !seated || state.clock || known.items.includes(game.id))
    return null;
  return (
    <>
      {' '}
      <a class="lesson-offer" href={links.learn(state.rules)}>
        {text.home.learnFirst}
      </a>
    </>
  );
}
