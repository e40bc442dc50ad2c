import type { ReviewReport } from '@ludus/client';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from '../app/hooks.js';
import { explain } from '../app/notices.js';
import { Counter } from '../board/materials.js';
import type { Names } from '../match/wording.js';
import type { Replay } from '../replay/replay.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Button } from '../ui/controls.js';
import { ChanceGraph } from './graph.js';
import type { Study } from './study.js';

const words = text.review;
const COUNTS = ['inaccuracies', 'mistakes', 'blunders'] as const;

interface PanelProps {
  study: Study;
  replay: Replay;
  names: Names;
}

/** The review's tab. Opening it begins the review. */
export function ReviewPanel({ study, replay, names }: PanelProps): JSX.Element {
  const { report, progress, ahead, error } = study;
  const begin = useLatest(study.begin);
  useLayoutEffect(() => begin.current(), [begin]);
  if (error) {
    return (
      <div class="review">
        <p class="fault" role="alert">
          {explain(error)}
        </p>
        <Button onClick={study.begin}>{words.again}</Button>
      </div>
    );
  }
  if (ahead !== undefined) {
    return (
      <label class="review">
        <span role="status">{words.waiting({ ahead })}</span>
        <progress />
      </label>
    );
  }
  if (!report) {
    const { done = 0, total = replay.length } = progress ?? {};
    return (
      <label class="review">
        {words.working({ done, total })}
        <progress value={done} max={total} />
      </label>
    );
  }
  return (
    <div class="review">
      <ChanceGraph report={report} replay={replay} />
      <Balance report={report} />
      {study.slips.length > 0 ? <Slips study={study} names={names} /> : <p>{words.faultless}</p>}
      <Totals report={report} />
      <p class="aside">{words.meaning}</p>
    </div>
  );
}

function Balance({ report }: { report: ReviewReport }): JSX.Element | null {
  const { white, black } = report.totals;
  if (white.luck === undefined || black.luck === undefined) return null;
  return <p>{phrase.balance(white.luck - black.luck, black.loss - white.loss)}</p>;
}

function Slips({ study, names }: Omit<PanelProps, 'replay'>): JSX.Element {
  return (
    <ul class="slips" aria-label={words.faults}>
      {study.slips.map((slip) => {
        const { index, side, step, loss = 0, fault } = slip;
        return (
          <li key={index} aria-current={study.lesson?.slip.index === index}>
            <button class="slip" onClick={() => study.open(slip, true)}>
              <Counter side={side} />
              <span>
                <b class={fault.severity}>{words.severities[fault.severity]}</b>{' '}
                {words.played({ name: names[side], step })}{' '}
                <small>{words.cost({ ply: index + 1, points: phrase.hundredths(loss) })}</small>
              </span>
            </button>
            <Button onClick={() => study.open(slip, false)}>{words.retry}</Button>
          </li>
        );
      })}
    </ul>
  );
}

function Totals({ report: { totals } }: { report: ReviewReport }): JSX.Element {
  const rows: [string, (string | number)[]][] = COUNTS.map((name) => [
    words.rows[name],
    SIDES.map((side) => totals[side][name]),
  ]);
  rows.push([words.loss, SIDES.map((side) => phrase.hundredths(totals[side].loss))]);
  return (
    <table class="ranking">
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side}>{text.sides[side]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, figures]) => (
          <tr key={name}>
            <th scope="row" class="who">
              {name}
            </th>
            {figures.map((figure, column) => (
              <td key={column}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
