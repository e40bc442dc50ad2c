import { LudusError } from '@ludus/client';
import type { AnalysisReport, Board, Result, Side, StepValue } from '@ludus/client';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useChange } from '../app/hooks.js';
import { announce, explain } from '../app/notices.js';
import { changeSettings } from '../app/settings.js';
import { describeStep } from '../board/describe.js';
import { chanceOf } from '../review/report.js';
import { opponent } from '../sides.js';
import { text } from '../text/index.js';
import * as wording from './wording.js';
import { Button } from '../ui/controls.js';
import type { Engine } from './engine.js';
import { diceIn } from './rolls.js';

const words = text.analysis.engine;
const STEPS_SHOWN = 3;

interface PanelProps {
  engine: Engine;
  board: Board;
  over: boolean;
  play: (step: string) => void;
  /** Told of the step under the pointer or the focus. */
  point: (step?: string) => void;
}

function doingOf(board: Board, side: Side, step: string): string {
  const dice = diceIn(step);
  return dice ? words.roll({ dice }) : describeStep(board, side, step);
}

function statusOf({ on, report }: Engine, over: boolean): string {
  if (!on) return words.off;
  if (report) return wording.verdict(report.value, report.exact);
  return over ? words.over : words.thinking;
}

function faultOf(error: unknown): string {
  const guarded = error instanceof LudusError && error.code === 'not_allowed';
  return guarded ? words.guarded : explain(error);
}

export function EnginePanel(props: PanelProps): JSX.Element {
  const { engine, board, over } = props;
  const { on, report, error, thinkLonger } = engine;
  useChange(report, () => {
    const [best] = report?.steps ?? [];
    if (!report || !best) return;
    const doing = diceIn(best.step) ? undefined : doingOf(board, report.turn, best.step);
    announce(wording.spoken(report.value, report.exact, doing));
  });
  return (
    <section class={on ? 'engine' : 'engine off'} aria-label={words.name}>
      <div class="opinion">
        <button
          role="switch"
          aria-checked={on}
          aria-label={words.name}
          title={words.name}
          onClick={() => changeSettings({ engine: !on })}
        />
        <h2>{error ? words.silent : statusOf(engine, over)}</h2>
        {report?.exact && <Exact />}
        {engine.thinking && <span class="spinner" />}
        {on && !over && !report?.exact && (
          <Button look="quiet" idle={!thinkLonger} onClick={() => thinkLonger?.()}>
            {error ? words.again : words.longer}
          </Button>
        )}
      </div>
      {on && (
        <div class="advice">
          <p role="status">{error ? faultOf(error) : null}</p>
          {report && !error && <BestSteps {...props} report={report} />}
        </div>
      )}
    </section>
  );
}

function Exact(): JSX.Element {
  return (
    <span class="exact" title={words.exactMeans}>
      {words.exact}
    </span>
  );
}

function BestSteps(props: PanelProps & { report: AnalysisReport }): JSX.Element {
  const { board, play, point } = props;
  const { turn, steps, best } = props.report;
  const draw = ({ step, value, exact }: StepValue, rank: number): JSX.Element => (
    <li key={rank}>
      <button
        onClick={() => play(step)}
        onPointerEnter={({ pointerType }) => pointerType === 'mouse' && point(step)}
        onPointerLeave={() => point()}
        onFocus={() => point(step)}
        onBlur={() => point()}
      >
        <span class="doing">{doingOf(board, turn, step)}</span>
        <span class="brief" aria-hidden="true">
          {diceIn(step)?.join(' ') ?? step}
        </span>{' '}
        <span class="worth">
          {exact && <Exact />} <b class={turn}>{wording.percent(chanceOf(turn, value), exact)}</b>
        </span>
      </button>
    </li>
  );
  const shown = steps.slice(0, STEPS_SHOWN);
  const heading = words.best({ side: turn, rolls: best === 'roll' });
  return (
    <>
      <small aria-hidden="true">{heading}</small>
      <ol class={shown.every(({ exact }) => exact) ? 'all-exact' : undefined} aria-label={heading}>
        {shown.map(draw)}
      </ol>
    </>
  );
}

interface BarProps {
  report?: AnalysisReport;
  result?: Result;
  near: Side;
}

function scoreOf({ winner }: Result): number {
  return winner ? chanceOf(winner, 1) : 0.5;
}

/** Each side's chances as its share of a bar. Without a value, it stays where it was, and fades. */
export function ChanceBar({ report, result, near }: BarProps): JSX.Element {
  const known = result ? { value: scoreOf(result), exact: true } : report;
  const last = useRef(0.5);
  if (known) last.current = known.value;
  const figure = (side: Side): JSX.Element => (
    <span class={side} style={{ flexGrow: chanceOf(side, last.current) }}>
      <b>{known && wording.percent(chanceOf(side, known.value), known.exact)}</b>
    </span>
  );
  return (
    <div
      class={known ? 'chance-bar' : 'chance-bar unknown'}
      role="img"
      aria-label={known ? wording.chances(known.value, known.exact) : words.noChances}
    >
      {figure(near)}
      {figure(opponent(near))}
    </div>
  );
}
