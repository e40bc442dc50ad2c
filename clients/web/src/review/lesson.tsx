import type { Dice } from '@ludus/client';
import type { JSX } from 'preact';
import { Throw } from '../match/dice.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { chanceOf } from './report.js';
import type { Lesson, Study } from './study.js';

const words = text.review;

/** A heading, and the line under it. */
function wordsOf({ slip, revealed, trial }: Lesson): [string, string] {
  const { side, step, value, fault } = slip;
  const best = chanceOf(side, fault.better.value);
  if (trial) {
    const tried = words.tried({
      step: trial.step,
      chance: chanceOf(side, trial.value),
      exact: trial.exact,
    });
    const aim = trial.verdict === 'best' ? '' : ` ${words.aim({ best })}`;
    return [words.verdicts[trial.verdict], tried + aim];
  }
  if (!revealed) return [words.find({ side }), words.instead({ step })];
  return [
    words.better({ step: fault.better.step }),
    words.compared({ step, played: chanceOf(side, value), best, exact: fault.better.exact }),
  ];
}

interface PromptProps {
  lesson: Lesson;
  study: Study;
  dice?: Dice | null;
}

/** The top of the desk while a mistake is on the board. */
export function LessonPrompt({ lesson, study, dice }: PromptProps): JSX.Element {
  const { slip, revealed, trial } = lesson;
  const [heading, detail] = wordsOf(lesson);
  const next = study.slips.find(({ index }) => index > slip.index);
  const solved = trial?.verdict === 'best' || trial?.verdict === 'good';
  return (
    <div class={solved ? 'now lesson solved' : 'now lesson'}>
      <div class="call" role="status">
        {dice && <Throw dice={dice} events={[]} left={study.diceLeft} />}
        <h2>{heading}</h2>
        <p>{detail}</p>
      </div>
      <div class="row afterwards">
        <Button idle={!revealed && !trial} onClick={() => study.open(slip, false)}>
          {words.retry}
        </Button>
        <Button idle={revealed} onClick={() => study.open(slip, true)}>
          {words.reveal}
        </Button>
        <Button
          look={solved ? 'primary' : undefined}
          idle={!next}
          onClick={() => next && study.open(next, revealed)}
        >
          {words.next}
        </Button>
      </div>
    </div>
  );
}
