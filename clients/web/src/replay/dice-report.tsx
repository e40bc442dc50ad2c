import type { DiceCheck, RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import type { History } from '../app/follow.js';
import type { Loaded } from '../app/hooks.js';
import { explain } from '../app/notices.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Icon } from '../ui/icon.js';
import type { Tally } from '../text/phrases.js';
import { tallyRolls } from './tally.js';

const CHART = { width: 320, base: 112, tallest: 92, bar: 19 };

interface ReportProps {
  /** Absent for a record that has no proof. */
  check: Loaded<DiceCheck> | undefined;
  history: History;
  ruleSet: RuleSet;
}

export function DiceReport({ check, history, ruleSet }: ReportProps): JSX.Element {
  const { dice } = ruleSet.game;
  return (
    <div class="dice-report">
      {check ? <Verdict {...check} /> : <p>{text.dice.noProof}</p>}
      {dice && (
        <Chart tallies={tallyRolls(history.steps, history.sides, dice, ruleSet.blank_roll)} />
      )}
      <p class="legend">
        <span class="white">{text.sides.white}</span>
        <span class="black">{text.sides.black}</span>
        <span class="expected">{text.dice.expected}</span>
      </p>
      {check && <p class="aside">{text.dice.meaning}</p>}
    </div>
  );
}

function Verdict({ value, error }: Loaded<DiceCheck>): JSX.Element {
  if (!value) return <p>{error ? explain(error) : text.dice.checking}</p>;
  return (
    <>
      <p class={value.ok ? 'verdict fair' : 'verdict unfair'}>
        <Icon name={value.ok ? 'tick' : 'cross'} />
        {value.ok ? text.dice.fair({ rolls: value.rolls }) : text.dice.unfair}
      </p>
      {value.faults.slice(0, 5).map(({ message }) => (
        <p key={message} lang="en">
          {phrase.sentence(message)}
        </p>
      ))}
    </>
  );
}

function Chart({ tallies }: { tallies: Tally[] }): JSX.Element {
  const { width, base, tallest, bar } = CHART;
  const counts = tallies.flatMap(({ seen, expected }) =>
    SIDES.flatMap((side) => [seen[side], expected[side]]),
  );
  const scale = tallest / Math.max(1, ...counts);
  const label = tallies.map(phrase.tally).join(' ');
  return (
    <svg class="chart" viewBox={`0 0 ${width} ${base + 22}`} role="img" aria-label={label}>
      {tallies.map(({ value, seen, expected }, column) => (
        <g
          key={value}
          transform={`translate(${((column + 0.5) * width) / tallies.length} ${base})`}
        >
          {SIDES.map((side, index) => {
            const x = index === 0 ? -bar - 1 : 1;
            const top = Math.max(seen[side], expected[side]) * scale;
            return (
              <g key={side}>
                <rect
                  class={side}
                  x={x}
                  y={-seen[side] * scale}
                  width={bar}
                  height={seen[side] * scale}
                />
                <path class="expected" d={`M${x - 1} ${-expected[side] * scale}h${bar + 2}`} />
                <text class="count" x={x + bar / 2} y={-top - 5}>
                  {seen[side]}
                </text>
              </g>
            );
          })}
          <text y="18">{value}</text>
        </g>
      ))}
      <path class="axis" d={`M0 ${base}H${width}`} />
    </svg>
  );
}
