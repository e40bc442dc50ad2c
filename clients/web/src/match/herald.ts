import type { Match, RuleSet, State } from '@ludus/client';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { announce, notify } from '../app/notices.js';
import { go, links } from '../app/routes.js';
import { playSound } from '../app/sound.js';
import { narrate } from '../board/describe.js';
import { opponent } from '../sides.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import type { Stage } from './draft.js';
import { COUNTDOWN_FROM_MS } from './offers.js';
import { headlineOf, namesOf, ownSide, reasonOf, taskOf, warningOf } from './wording.js';

/** A match's state, and the stage that this device shows of it. */
interface Moment {
  state: State;
  stage: Stage;
}

/** Makes a match heard from the moment it is opened, and takes its players on to a rematch. */
export function useHerald(match: Match, now: Moment, ruleSet: RuleSet): void {
  const last = useRef<Moment>();
  useLayoutEffect(() => {
    const before = last.current;
    last.current = now;
    if (before?.state === now.state && before.stage.ply === now.stage.ply) return;
    const words = [...newsOf(match, before, now, ruleSet), ...callOf(match, before, now)];
    if (words.some(Boolean)) announce(words.filter(Boolean).join(' '));
    if (before) react(match, before, now);
  });
}

/** What has happened since `before`. On arrival: who plays what, and the last turns. */
function newsOf(match: Match, before: Moment | undefined, now: Moment, ruleSet: RuleSet): string[] {
  const { game } = ruleSet;
  const { state, stage } = now;
  const names = namesOf(state.players);
  const own = ownSide(match);
  const words: string[] = [];
  if (state.turn && before?.state.status !== 'playing') {
    const sides = own
      ? text.match.youAgainst({ side: own, name: names[opponent(own)] })
      : text.match.pair(names);
    words.push(phrase.sentence(game.name), sides, game.goal ?? '');
  }
  const events = stage.recent.filter(({ ply }) => ply > (before?.stage.ply ?? 0));
  words.push(narrate(game.board, events, names, own));
  if (!before) return words;
  // Only a takeback moves `seq` further ahead of `ply`.
  if (state.seq - state.ply > before.state.seq - before.state.ply) words.push(text.match.takenBack);
  else if (state.turn && stage.ply < before.stage.ply) words.push(text.match.undone);
  return words;
}

/** Whose turn it has become and what the viewer must do, or how the match has ended. */
function callOf(match: Match, before: Moment | undefined, { state, stage }: Moment): string[] {
  const words: string[] = [];
  const changed = state.turn !== before?.state.turn || state.status !== before.state.status;
  if (changed) words.push(phrase.sentence(headlineOf(match, state)));
  if (changed && state.result) {
    words.push(reasonOf(state.result, namesOf(state.players), ownSide(match)));
  }
  const side = match.sides.find((own) => own === state.turn);
  if (side && (changed || stage.ply !== before.stage.ply)) {
    const { dice } = stage.position;
    if (dice.length > 0 && stage.recent.at(-1)?.kind !== 'rolled')
      words.push(text.dice.left({ dice }));
    words.push(text.match.spokenTask[taskOf(stage, side)], warningOf(match, state) ?? '');
    const left = state.abort_in_ms ?? Infinity;
    if (changed && left <= COUNTDOWN_FROM_MS)
      words.push(text.offers.firstTurnSpoken({ count: Math.round(left / 1000) }));
  }
  return words;
}

function react(match: Match, { state: before, stage: earlier }: Moment, now: Moment): void {
  const { state, stage } = now;
  for (const { kind, ply } of stage.recent) {
    if (ply > earlier.ply) playSound(kind);
  }
  if (state.status !== before.status) playSound(state.result ? 'end' : 'start');
  if (hasLapsed(match, before, state)) notify(text.offers.gone);
  if (state.rematch && !before.rematch && match.sides.length > 0) go(links.match(state.rematch));
}

/** Whether the viewer's offer has gone, with nothing else to explain it. */
function hasLapsed(match: Match, before: State, state: State): boolean {
  const offered = ({ offers }: State): boolean => !!offers?.some(({ by }) => by === ownSide(match));
  const unchanged = state.seq === before.seq && state.status === before.status && !state.rematch;
  return offered(before) && !offered(state) && unchanged;
}
