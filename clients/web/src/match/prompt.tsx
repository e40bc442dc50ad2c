// The top of the desk: whose turn it is, or an earlier step, or the result.

import type { Board, Frame, Match, Result, Route, RuleSet, Side, State } from '@ludus/client';
import type { JSX } from 'preact';
import { narrate } from '../board/describe.js';
import { nameOf } from '../board/steps.js';
import type { Replay } from '../replay/replay.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Button } from '../ui/controls.js';
import { Question } from '../ui/question.js';
import { Throw } from './dice.js';
import { LessonOffer } from './first-match.js';
import type { Turn } from './turn.js';
import {
  foreseenOf,
  headlineOf,
  latestEvents,
  namesOf,
  ownSide,
  reasonOf,
  taskOf,
  verdictOf,
  type Names,
} from './wording.js';

interface PromptProps {
  match: Match;
  state: State;
  ruleSet: RuleSet;
  turn: Turn;
}

export function Prompt({ match, state, ruleSet, turn }: PromptProps): JSX.Element {
  const { board, dice } = ruleSet.game;
  const { position, recent } = turn.stage;
  const side = state.turn ?? 'white';
  const names = namesOf(state.players);
  const task = taskOf(turn.stage, side);
  return (
    <div class="now">
      <div class={turn.mine ? 'prompt mine' : 'prompt'}>
        <div class="call" data-seq={state.seq} data-ply={turn.stage.ply}>
          <h2>{headlineOf(match, state)}</h2>
          <p>{(turn.mine ? text.match.yourTask : text.match.theirTask)[task]}</p>
        </div>
        {dice && <Throw dice={dice} events={recent} left={position.dice} />}
        {dice && match.sides.length > 0 && <RollOrDone turn={turn} />}
      </div>
      {turn.fork && <Fork routes={turn.fork} board={board} side={side} choose={turn.playRoute} />}
      {turn.repetition && (
        <Question
          words={text.outlook.reallyRepeat(foreseenOf(match, state.outlook?.winner, names))}
          onCancel={turn.repetition.withdraw}
        >
          <Button onClick={turn.repetition.play}>{text.outlook.repeat}</Button>
        </Question>
      )}
      <p class={turn.hint ? 'story hinted' : 'story'}>
        {turn.hint?.words ?? narrate(board, latestEvents(recent), names, ownSide(match))}
        {!turn.hint && <LessonOffer match={match} state={state} game={ruleSet.game} />}
      </p>
    </div>
  );
}

/** One button for both, so that it keeps the keyboard's focus through a turn. */
function RollOrDone({ turn }: { turn: Turn }): JSX.Element {
  const [words, ready, act] = turn.drafting
    ? [text.match.done, turn.canConfirm, turn.confirm]
    : [text.match.roll, turn.canRoll, turn.roll];
  return (
    <Button look="primary" idle={!ready} onClick={act}>
      {words}
    </Button>
  );
}

interface ForkProps {
  routes: Route[];
  board: Board;
  side: Side;
  choose: (route?: Route) => void;
}

export function Fork({ routes, board, side, choose }: ForkProps): JSX.Element {
  return (
    <Question words={text.match.whichWay} onCancel={() => choose()}>
      {routes.map((route) => (
        <Button key={route.steps.join()} onClick={() => choose(route)}>
          {phrase.way(route.hits.map((id) => nameOf(board, side, id) ?? id))}
        </Button>
      ))}
    </Question>
  );
}

interface EarlierProps {
  frame: Frame;
  ruleSet: RuleSet;
  names: Names;
  own?: Side;
  replay: Replay;
  /** The match goes on meanwhile. */
  live?: boolean;
}

export function EarlierStep({
  frame,
  ruleSet,
  names,
  own,
  replay,
  live,
}: EarlierProps): JSX.Element {
  const { board, dice } = ruleSet.game;
  return (
    <div class="now">
      <div class="prompt">
        <div class="call">
          <h2>{text.steps.at({ ply: frame.ply, length: replay.length })}</h2>
        </div>
        {dice && <Throw dice={dice} events={frame.events} left={frame.position.dice} />}
        {live && (
          <Button look="primary" onClick={() => replay.show(replay.length)}>
            {text.steps.latest}
          </Button>
        )}
      </div>
      <p class="story" role="status">
        {narrate(board, frame.events, names, own)}
      </p>
    </div>
  );
}

interface OutcomeProps {
  result: Result;
  names: Names;
  own?: Side;
}

/** The result, on a tablet with handles like those of Roman inscriptions. */
export function Outcome({ result, names, own }: OutcomeProps): JSX.Element {
  return (
    <div class="now outcome">
      <div class="tablet">
        <h2>{verdictOf(result, names, own)}</h2>
        <p>{reasonOf(result, names, own)}</p>
      </div>
    </div>
  );
}
