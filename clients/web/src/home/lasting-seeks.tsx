import type { GameEntry } from '@ludus/client';
import type { JSX } from 'preact';
import { isCorrespondence } from '../app/correspondence.js';
import { gameOf, titleOf } from '../app/catalogue.js';
import { useCell } from '../app/cell.js';
import { attempt } from '../app/notices.js';
import { client, seeks } from '../app/session.js';
import { Emblem } from '../board/emblem.js';
import { KeepInTouch } from '../match/keep-in-touch.js';
import { termsOf } from '../match/wording.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';

/** The player's seeks for correspondence, which wait for days. */
export function LastingSeeks({ games }: { games: GameEntry[] }): JSX.Element | null {
  const lasting = useCell(seeks).filter(({ clock }) => isCorrespondence(clock));
  if (lasting.length === 0) return null;
  return (
    <section aria-label={text.lobby.lasting}>
      <h2>{text.lobby.lasting}</h2>
      <ul class="entries">
        {lasting.map(({ seek, rules, clock, rated }) => (
          <li key={seek} class="entry">
            <Emblem game={gameOf(rules, games)} />
            <span class="about">
              <b>
                <Facts items={[titleOf(rules, games), ...termsOf(clock, rated)]} />
              </b>
              <small>{text.lobby.lasts}</small>
            </span>
            <Button onClick={() => attempt(client.unseek(seek))}>{text.cancel}</Button>
          </li>
        ))}
      </ul>
      <KeepInTouch />
    </section>
  );
}
