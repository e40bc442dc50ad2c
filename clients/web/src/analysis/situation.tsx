// Whose turn it is and what was just played, with the dice to choose or to throw.

import type { Dice, RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useChange } from '../app/hooks.js';
import { announce } from '../app/notices.js';
import { playSound } from '../app/sound.js';
import { narrate } from '../board/describe.js';
import { Counter } from '../board/materials.js';
import { Throw } from '../match/dice.js';
import { Fork } from '../match/prompt.js';
import { reasonOf, verdictOf } from '../match/wording.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Button } from '../ui/controls.js';
import type { Moves } from './moves.js';
import { outcomeOf, totalsOf } from './rolls.js';
import { branchOf, nodeOf } from './tree.js';
import type { View } from './view.js';
import type { Work } from './work.js';

const words = text.analysis;

export function headlineOf({ frame: { turn, position }, result }: View): string {
  if (turn) return words.due({ side: turn, action: position.action });
  return result ? verdictOf(result, text.sides) : '';
}

interface SituationProps {
  ruleSet: RuleSet;
  work: Work;
  view: View;
  moves: Moves;
}

export function Situation({ ruleSet, work, view, moves }: SituationProps): JSX.Element {
  const { board, dice, goal } = ruleSet.game;
  const { frame, result, recent } = view;
  const { comment, children } = nodeOf(work.tree, work.cursor);
  const told = narrate(board, frame.events, text.sides);
  const ending = result && reasonOf(result, text.sides);
  useChange(view.key, () => {
    for (const { kind } of frame.events) playSound(kind);
    const aside = branchOf(work.tree, work.cursor) !== undefined;
    const place = words.steps.where({ ply: frame.ply, aside, ways: children.length });
    const headline = phrase.sentence(headlineOf(view));
    announce([told, comment, headline, ending, place].filter(Boolean).join(' '));
  });
  const side = frame.turn ?? result?.winner;
  return (
    <div class="situation" data-ply={frame.ply}>
      <div class="prompt">
        {side && <Counter side={side} />}
        <div class="call">
          <h2>{headlineOf(view)}</h2>
        </div>
        {dice && !moves.canRoll && <Throw dice={dice} events={recent} left={frame.position.dice} />}
        {moves.canRoll && (
          <Button look="primary" onClick={moves.roll}>
            {words.dice.throw}
          </Button>
        )}
      </div>
      {dice && moves.canRoll && (
        <RollChoice key={view.key} ruleSet={ruleSet} dice={dice} play={moves.play} />
      )}
      {comment && (
        <p class="story commented" dir="auto">
          {comment}
        </p>
      )}
      {!comment && !moves.canRoll && <p class="story">{ending || told || goal}</p>}
      {moves.fork && frame.turn && (
        <Fork routes={moves.fork} board={board} side={frame.turn} choose={moves.playRoute} />
      )}
    </div>
  );
}

interface ChoiceProps {
  ruleSet: RuleSet;
  dice: Dice;
  play: (step: string) => void;
}

/** A button for each total of two-sided dice. Other dice are chosen one after another. */
function RollChoice({ ruleSet, dice, play }: ChoiceProps): JSX.Element {
  const [chosen, setChosen] = useState<number[]>([]);
  const chooseFace = (face: number): void => {
    const shown = [...chosen, face];
    setChosen(shown.length < dice.count ? shown : []);
    if (shown.length < dice.count)
      announce(words.dice.soFar({ shown, more: dice.count - shown.length }));
    else play(outcomeOf(ruleSet, shown));
  };
  const numbers =
    dice.faces === 2
      ? totalsOf(ruleSet, dice).map((step) => Number(step.slice(1)))
      : Array.from({ length: dice.faces }, (_, face) => face + 1);
  const choose = dice.faces === 2 ? (total: number) => play(`r${total}`) : chooseFace;
  return (
    <div class="roll-choice" role="group" aria-label={words.dice.choose}>
      {chosen.length > 0 ? (
        <Button look="quiet" icon="cross" label={words.dice.forget} onClick={() => setChosen([])}>
          {chosen.join('').padEnd(dice.count, '·')}
        </Button>
      ) : (
        <small>{words.dice.orChoose({ dice: dice.faces === 2 ? 1 : dice.count })}</small>
      )}
      {numbers.map((number) => (
        <button key={number} class="face" onClick={() => choose(number)}>
          {number}
        </button>
      ))}
    </div>
  );
}
