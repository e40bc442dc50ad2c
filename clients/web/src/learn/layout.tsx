// The board, and beside it what to do or how it went. It builds on the arrangement of a match.

import type { RuleSet } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useChange, useShortcuts } from '../app/hooks.js';
import { announce } from '../app/notices.js';
import { playSound } from '../app/sound.js';
import { describePosition, describeStep, narrate } from '../board/describe.js';
import { PlayableBoard } from '../board/playable.js';
import type { Scene, Spot } from '../board/scene.js';
import { gestureOf } from '../board/steps.js';
import { Throw } from '../match/dice.js';
import { Caption, useScene } from '../match/layout.js';
import { Fork } from '../match/prompt.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Button } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';
import type { Exercise, Judged } from './exercise.js';

export interface ExerciseProps {
  ruleSet: RuleSet;
  exercise: Exercise<Judged>;
  heading: string;
  words: string;
  /** Draws and says the right step. */
  answering: boolean;
  pointed?: Spot[];
  /** The first of them gets the keyboard's focus when the verdict is in. */
  actions: ComponentChildren;
}

interface LayoutProps extends ExerciseProps {
  title: string;
  facts: string;
  children: ComponentChildren;
}

export function ExerciseLayout(props: LayoutProps): JSX.Element {
  const { verdict, side } = props.exercise.attempt;
  const scene = useScene(props.ruleSet.game.board, side);
  return (
    <div class={`match exercise ${verdict}`}>
      <Caption title={props.title} facts={props.facts} />
      <div class="stage">
        <ExerciseBoard {...props} scene={scene} />
      </div>
      <ExerciseDesk {...props} />
      <div class="beside">{props.children}</div>
    </div>
  );
}

export function ExerciseBoard(props: ExerciseProps & { scene: Scene }): JSX.Element {
  const { exercise, scene, answering } = props;
  const { verdict, side, answer = '' } = exercise.attempt;
  return (
    <PlayableBoard
      scene={scene}
      position={exercise.position}
      events={exercise.events}
      viewer={side}
      choices={exercise.choices}
      hint={answering && exercise.choices ? gestureOf(scene.board, side, answer) : undefined}
      pointed={exercise.settled ? props.pointed : undefined}
      onPlay={exercise.playGesture}
      onIdleTap={verdict === 'wrong' && exercise.settled ? exercise.retry : exercise.roll}
      inviting={exercise.canRoll}
    />
  );
}

export function ExerciseDesk(props: ExerciseProps): JSX.Element {
  const { exercise, answering } = props;
  const { board, dice } = props.ruleSet.game;
  const { attempt, frame, settled } = exercise;
  const { verdict, side, answer = '' } = attempt;
  const heading = { open: props.heading, wrong: text.learn.wrong, done: text.learn.right }[verdict];
  const advice =
    answering &&
    exercise.choices &&
    text.match.hinted({ advice: describeStep(board, side, answer) });
  const actions = useRef<HTMLDivElement>(null);
  useShortcuts(({ key }) => key.toLowerCase() === 'r' && exercise.roll());
  useNarration(props, `${phrase.sentence(heading)} ${props.words}`, advice || '');
  useChange(verdict, () => {
    const next =
      verdict === 'open'
        ? document.querySelector<HTMLElement>('.stage [tabindex="0"]')
        : actions.current?.querySelector<HTMLElement>('.button');
    next?.focus({ preventScroll: true });
  });
  return (
    <div class="desk" data-ply={frame.ply} aria-busy={!settled}>
      <div class="prompt">
        {verdict !== 'open' && <Icon name={verdict === 'done' ? 'tick' : 'cross'} />}
        <h2>{heading}</h2>
        {dice && <Throw dice={dice} events={exercise.events} left={frame.position.dice} />}
        {exercise.canRoll && (
          <Button look="primary" onClick={exercise.roll}>
            {text.match.roll}
          </Button>
        )}
      </div>
      <p class="task">{props.words}</p>
      {exercise.fork && (
        <Fork routes={exercise.fork} board={board} side={side} choose={exercise.playRoute} />
      )}
      <div ref={actions} class="row">
        {verdict === 'wrong' && (
          <Button look="primary" icon="undo" onClick={exercise.retry}>
            {text.learn.retry}
          </Button>
        )}
        {props.actions}
      </div>
    </div>
  );
}

/** Tells a screen reader the position on arrival, then each step, and then the words that follow. */
function useNarration({ ruleSet, exercise }: ExerciseProps, words: string, advice: string): void {
  const { board } = ruleSet.game;
  const { frame, settled, attempt } = exercise;
  const told = useRef(Infinity);
  useEffect(() => {
    const wentOn = frame.ply > told.current;
    const events = exercise.events.filter(({ ply }) => ply > told.current);
    if (frame.ply === told.current) return;
    told.current = frame.ply;
    for (const { kind } of events) playSound(kind);
    const dice =
      frame.position.dice.length > 0 ? ` ${text.dice.left({ dice: frame.position.dice })}` : '';
    announce(
      wentOn
        ? narrate(board, events, text.sides, attempt.side)
        : describePosition(board, frame.position) + dice,
    );
  });
  useEffect(() => void (settled && announce(advice || words)), [settled, words, advice]);
}
