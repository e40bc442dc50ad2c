// A match with nothing around it, to play or to watch.

import type { Match, RuleSet, Side, State } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useRuleSet } from '../app/catalogue.js';
import { useHistory, useMatch, useShownState } from '../app/follow.js';
import { Counter } from '../board/materials.js';
import { PlayableBoard } from '../board/playable.js';
import type { Scene } from '../board/scene.js';
import { useHerald } from '../match/herald.js';
import { useInPresent } from '../match/present.js';
import { EarlierStep, Outcome, Prompt } from '../match/prompt.js';
import { Clock } from '../match/seat.js';
import { useTurn } from '../match/turn.js';
import { namesOf, ownSide, warningOf } from '../match/wording.js';
import { ReplayControls, useReplay } from '../replay/replay.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Pending } from '../ui/pending.js';
import { Stand } from './stand.js';

interface TableProps {
  id: string;
  /** The two sides sit at opposite edges of the screen. */
  facing?: boolean;
  /** The buttons under the prompt. */
  actions?: (state: State) => ComponentChildren;
}

export function Table({ id, ...rest }: TableProps): JSX.Element {
  const match = useMatch(id);
  const ruleSet = useRuleSet(match.value?.state.rules);
  if (match.error || !match.value || !ruleSet.value)
    return <Pending error={match.error ?? ruleSet.error} />;
  return <LiveTable {...rest} match={match.value} ruleSet={ruleSet.value} />;
}

function LiveTable(
  props: Omit<TableProps, 'id'> & { match: Match; ruleSet: RuleSet },
): JSX.Element {
  const { match, ruleSet, facing } = props;
  const { board, goal } = ruleSet.game;
  const state = useShownState(match);
  const { steps } = useHistory(match, state);
  const replay = useReplay(state, steps);
  const turn = useInPresent(useTurn(match, state, board, steps), replay);
  const own = ownSide(match);
  const names = namesOf(state.players);
  const watching = match.sides.length === 0;
  const { frame } = replay;
  useHerald(match, { state, stage: turn.stage }, ruleSet);

  const drawBoard = (scene: Scene): JSX.Element => (
    <PlayableBoard
      scene={scene}
      position={frame?.position ?? turn.position}
      events={frame?.events ?? turn.stage.recent}
      viewer={own ?? state.turn ?? 'white'}
      choices={frame ? undefined : turn.choices}
      onPlay={turn.playGesture}
      onIdleTap={turn.roll}
      inviting={turn.canRoll}
    />
  );
  // Across a table, each desk has the buttons and the questions of its own side alone.
  const drawDesk = (side: Side): JSX.Element => {
    const idle = facing && state.turn !== side;
    const shown = idle ? { ...turn, ...NOT_NOW } : turn;
    return (
      <div class={facing ? `desk ${side}` : 'desk'}>
        {watching && <Players match={match} state={state} />}
        {frame && <EarlierStep {...{ frame, ruleSet, names, own, replay }} live={!state.result} />}
        {!frame && state.result && <Outcome result={state.result} names={names} own={own} />}
        {!frame && state.turn && (
          <Prompt match={match} state={state} ruleSet={ruleSet} turn={shown} />
        )}
        {state.status === 'waiting' && <p>{text.invite.waiting}</p>}
        {!watching && !state.result && <p class="aim">{warningOf(match, state) ?? goal}</p>}
        {watching && state.ply > 0 && <ReplayControls replay={replay} />}
        <div class="row">
          {shown.canUndo && (
            <Button icon="undo" onClick={turn.undo}>
              {text.actions.undo}
            </Button>
          )}
          {props.actions?.(state)}
        </div>
      </div>
    );
  };
  return (
    <Stand
      board={board}
      near={own ?? 'white'}
      draw={drawBoard}
      opposite={facing && drawDesk('black')}
    >
      {drawDesk('white')}
    </Stand>
  );
}

const NOT_NOW = {
  mine: false,
  canRoll: false,
  canUndo: false,
  canConfirm: false,
  fork: undefined,
  repetition: undefined,
};

function Players({ match, state }: { match: Match; state: State }): JSX.Element {
  return (
    <div class="players">
      {SIDES.map((side) => (
        <p key={side} role="group" aria-label={text.sides[side]}>
          <Counter side={side} />
          <bdi>{namesOf(state.players)[side]}</bdi>
          {state.clock && <Clock match={match} side={side} />}
        </p>
      ))}
    </div>
  );
}
