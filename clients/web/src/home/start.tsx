// The four ways to begin a match.

import type { GameEntry, MatchTerms } from '@ludus/client';
import type { JSX } from 'preact';
import { useOneAtATime } from '../app/hooks.js';
import { go, links } from '../app/routes.js';
import { client } from '../app/session.js';
import { settings } from '../app/settings.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { parseClock } from './clocks.js';
import { isRated } from './terms.js';

function chosenTerms(rules: string): MatchTerms {
  const { clock, side, listed } = settings.value;
  return { rules, listed, clock: parseClock(clock), side: SIDES.find((each) => each === side) };
}

/** `rules` is the game at the chosen size. */
export function StartButtons({
  game,
  rules = game.id,
}: {
  game: GameEntry;
  rules?: string;
}): JSX.Element {
  const run = useOneAtATime();
  const create = (more: Partial<MatchTerms>): void =>
    run(async () => {
      const match = await client.create({ ...chosenTerms(rules), ...more });
      go(links.match(match.id));
    });
  const seek = (): void =>
    run(() => client.seek({ rules, clock: chosenTerms(rules).clock, rated: isRated(game) }));
  const invite = (): void => create(isRated(game) ? { rated: true, side: undefined } : {});
  return (
    <div class="start">
      <Button look="primary" icon="play" onClick={() => create({ bot: settings.value.level })}>
        {text.start.bot}
      </Button>
      <div class="tools">
        <Button look="quiet" icon="link" onClick={invite}>
          {text.start.friend}
        </Button>
        <Button look="quiet" icon="search" onClick={seek}>
          {text.start.seek}
        </Button>
        <Button look="quiet" icon="pair" onClick={() => create({ side: 'both' })}>
          {text.start.local}
        </Button>
      </div>
    </div>
  );
}
