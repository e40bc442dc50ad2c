import type { ReviewReport } from '@ludus/client';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { History } from '../app/follow.js';
import { sideOf } from '../sides.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import type { Replay } from './replay.js';

type Round = Record<'white' | 'black', number[]>;

/** The indices of the steps, by rounds: a turn of white's, then one of black's. */
function roundsOf(sides: string): Round[] {
  const rounds: Round[] = [];
  for (const [index, letter] of [...sides].entries()) {
    if (index === 0 || (letter === 'w' && sides[index - 1] === 'b')) {
      rounds.push({ white: [], black: [] });
    }
    rounds.at(-1)?.[sideOf(letter)].push(index);
  }
  return rounds;
}

interface ListProps {
  history: History;
  replay: Replay;
  /** Marks the faulty steps. */
  report?: ReviewReport;
}

export function StepList({ history, replay, report }: ListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [replay.ply]);
  if (history.steps.length === 0) return <p class="steps aside">{text.steps.none}</p>;

  const drawStep = (index: number): JSX.Element => {
    const step = history.steps[index] ?? '';
    const rolled = /^r(\d+)$/.exec(step)?.[1];
    const severity = report?.steps[index]?.fault?.severity;
    return (
      <button
        key={index}
        class={rolled ? 'rolled' : undefined}
        tabIndex={-1}
        aria-current={index + 1 === replay.ply ? 'step' : undefined}
        onClick={() => replay.show(index + 1)}
      >
        {rolled ? <Roll dice={[...rolled]} /> : step}
        {severity && (
          <b class={severity} title={text.review.severities[severity]}>
            {phrase.SIGNS[severity]}
          </b>
        )}
      </button>
    );
  };
  return (
    <ol ref={list} class="steps" tabIndex={0} aria-label={text.steps.list}>
      {roundsOf(history.sides).map((round, index) => (
        <li key={index}>
          <span>{round.white.map(drawStep)}</span>
          <span>{round.black.map(drawStep)}</span>
        </li>
      ))}
    </ol>
  );
}

export function Roll({ dice }: { dice: string[] }): JSX.Element {
  return (
    <>
      <span class="unseen">{text.steps.rolled}</span>
      {dice.map((die) => (
        <>
          {' '}
          <b>{die}</b>
        </>
      ))}
    </>
  );
}
