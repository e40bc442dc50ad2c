// The terms of a new match, and the four ways to begin one.

import type { MatchTerms } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useCell } from '../app/cell.js';
import { useOneAtATime } from '../app/hooks.js';
import { go, links } from '../app/routes.js';
import { client } from '../app/session.js';
import { changeSettings, narrowScreen, settings } from '../app/settings.js';
import { SIDES } from '../sides.js';
import { text } from '../text.js';
import { Button, NumberField, Select } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { Option } from '../ui/option.js';
import { parseClock, USUAL_CLOCKS } from './clocks.js';

const CUSTOM = 'custom';

/** On a phone they are folded into one line, so that the games come first. */
export function Terms(): JSX.Element {
  const { level, side, clock } = useCell(settings);
  if (!useCell(narrowScreen)) return <TermFields />;
  const brief = text.terms.brief(
    level,
    SIDES.find((each) => each === side),
  );
  return (
    <details class="folded">
      <summary>
        <span>
          <Facts items={[...brief, text.clock(parseClock(clock))]} />
        </span>
        <b>{text.terms.change}</b>
      </summary>
      <TermFields />
    </details>
  );
}

function TermFields(): JSX.Element {
  const { level, side } = useCell(settings);
  return (
    <div class="terms" role="group" aria-label={text.terms.name}>
      <Select
        label={text.terms.level}
        value={String(level)}
        options={text.terms.levels.map((words, index) => [String(index + 1), words])}
        onChange={(value) => changeSettings({ level: Number(value) })}
      />
      <Select
        label={text.terms.side}
        value={side}
        options={[['', text.terms.byLot], ...Object.entries(text.sides)]}
        onChange={(value) => changeSettings({ side: value })}
      />
      <ClockChoice />
      <Option name="listed" />
    </div>
  );
}

function ClockChoice(): JSX.Element {
  const { clock } = useCell(settings);
  const [custom, setCustom] = useState(!USUAL_CLOCKS.includes(clock));
  const [minutes = '', seconds = ''] = clock.split('+');
  const change = (value: string): void => changeSettings({ clock: value });
  const choose = (value: string): void => {
    setCustom(value === CUSTOM);
    change(value === CUSTOM ? '20+10' : value);
  };
  const usual = USUAL_CLOCKS.map((each): [string, string] => [each, text.clock(parseClock(each))]);
  return (
    <>
      <Select
        label={text.terms.clock}
        value={custom ? CUSTOM : clock}
        options={[...usual, [CUSTOM, text.terms.custom]]}
        onChange={choose}
      />
      {custom && (
        <>
          <NumberField
            label={text.terms.minutes}
            min={1}
            max={1440}
            value={minutes}
            onChange={(value) => change(`${value}+${seconds}`)}
          />
          <NumberField
            label={text.terms.increment}
            min={0}
            max={3600}
            value={seconds}
            onChange={(value) => change(`${minutes}+${value}`)}
          />
        </>
      )}
    </>
  );
}

function chosenTerms(rules: string): MatchTerms {
  const { clock, side, listed } = settings.value;
  return { rules, listed, clock: parseClock(clock), side: SIDES.find((each) => each === side) };
}

export function StartButtons({ rules }: { rules: string }): JSX.Element {
  const run = useOneAtATime();
  const create = (more: Partial<MatchTerms>): void =>
    run(async () => {
      const match = await client.create({ ...chosenTerms(rules), ...more });
      go(links.match(match.id));
    });
  const seek = (): void => run(() => client.seek({ rules, clock: chosenTerms(rules).clock }));
  return (
    <div class="start">
      <Button look="primary" icon="play" onClick={() => create({ bot: settings.value.level })}>
        {text.start.bot}
      </Button>
      <div class="tools">
        <Button look="quiet" icon="link" onClick={() => create({})}>
          {text.start.friend}
        </Button>
        <Button look="quiet" icon="search" onClick={seek}>
          {text.start.seek}
        </Button>
        <Button look="quiet" icon="pair" onClick={() => create({ side: 'both' })}>
          {text.start.local}
        </Button>
      </div>
    </div>
  );
}
