import type { Board, Match, State } from '@ludus/client';
import { useChange } from '../app/hooks.js';
import { announce, notify } from '../app/notices.js';
import { go, links } from '../app/routes.js';
import { playSound } from '../app/sound.js';
import { narrate } from '../board/describe.js';
import { text } from '../text/index.js';
import { headlineOf, namesOf, ownSide, reasonOf } from './wording.js';

/** Makes each change of a match heard, and takes its players on to a rematch. */
export function useHerald(match: Match, state: State, board: Board): void {
  useChange(state, (before) => {
    const names = namesOf(state.players);
    const events = state.recent.filter(({ ply }) => ply > before.ply);
    const words = [narrate(board, events, names, ownSide(match))];
    for (const { kind } of events) playSound(kind);
    // Only a takeback moves `seq` further ahead of `ply`.
    if (state.seq - state.ply > before.seq - before.ply) words.push(text.match.takenBack);
    if (state.turn !== before.turn) words.push(text.sentence(headlineOf(match, state)));
    if (state.status !== before.status) playSound(state.result ? 'end' : 'start');
    if (state.result && !before.result) words.push(reasonOf(state.result, names, ownSide(match)));
    if (words.some(Boolean)) announce(words.filter(Boolean).join(' '));

    if (hasLapsed(match, before, state)) notify(text.offers.gone);
    if (state.rematch && !before.rematch && match.sides.length > 0) go(links.match(state.rematch));
  });
}

/** Whether the viewer's offer has gone, with nothing else to explain it. */
function hasLapsed(match: Match, before: State, state: State): boolean {
  const offered = ({ offers }: State): boolean => !!offers?.some(({ by }) => by === ownSide(match));
  const unchanged = state.seq === before.seq && state.status === before.status && !state.rematch;
  return offered(before) && !offered(state) && unchanged;
}
