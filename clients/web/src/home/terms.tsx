// The fields that set the terms of a new match.

import type { GameEntry } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useCell } from '../app/cell.js';
import { player } from '../app/session.js';
import { changeSettings, narrowScreen, settings } from '../app/settings.js';
import { termsOf } from '../match/wording.js';
import { pick, text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { NumberField, Select } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { Option } from '../ui/option.js';
import { MOST_MINUTES, MOST_SECONDS_ADDED, parseClock, USUAL_CLOCKS } from './clocks.js';
import type { Sizes } from './sizes.js';

const CUSTOM = 'custom';

/** Whether a match of this game against a person is to be rated. */
export function isRated(game: GameEntry): boolean {
  return settings.value.rated && game.rated && player.value?.account !== undefined;
}

/** On a phone they are folded into one line, so that the games come first. */
export function Terms(): JSX.Element {
  const { level, side, clock, rated } = useCell(settings);
  const hasAccount = useCell(player)?.account !== undefined;
  if (!useCell(narrowScreen)) return <TermFields />;
  const brief = [text.terms.briefLevel({ level }), pick(text.sides, side) ?? text.terms.sidesByLot];
  return (
    <details class="folded">
      <summary>
        <span>
          <Facts items={[...brief, ...termsOf(parseClock(clock), rated && hasAccount)]} />
        </span>
        <b>{text.terms.change}</b>
      </summary>
      <TermFields />
    </details>
  );
}

function TermFields(): JSX.Element {
  const { side } = useCell(settings);
  const hasAccount = useCell(player)?.account;
  return (
    <div class="terms" role="group" aria-label={text.terms.name}>
      <LevelChoice label={text.terms.level} />
      <Select
        label={text.terms.side}
        value={side}
        options={[['', text.terms.byLot], ...Object.entries(text.sides)]}
        onChange={(value) => changeSettings({ side: value })}
      />
      <ClockChoice />
      <Option name="listed" />
      {hasAccount && <Option name="rated" />}
    </div>
  );
}

export function LevelChoice({ label }: { label: string }): JSX.Element {
  const { level } = useCell(settings);
  return (
    <Select
      label={label}
      value={String(level)}
      options={phrase.levels().map((words, index) => [String(index + 1), words])}
      onChange={(value) => changeSettings({ level: Number(value) })}
    />
  );
}

export function ClockChoice(): JSX.Element {
  const { clock } = useCell(settings);
  const [custom, setCustom] = useState(!USUAL_CLOCKS.includes(clock));
  const [minutes = '', seconds = ''] = clock.split('+');
  const change = (value: string): void => changeSettings({ clock: value });
  const choose = (value: string): void => {
    setCustom(value === CUSTOM);
    change(value === CUSTOM ? '20+10' : value);
  };
  const usual = USUAL_CLOCKS.map((each): [string, string] => [
    each,
    phrase.clock(parseClock(each)),
  ]);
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
            max={MOST_MINUTES}
            value={minutes}
            onChange={(value) => change(`${value}+${seconds}`)}
          />
          <NumberField
            label={text.terms.increment}
            min={0}
            max={MOST_SECONDS_ADDED}
            value={seconds}
            onChange={(value) => change(`${minutes}+${value}`)}
          />
        </>
      )}
    </>
  );
}

interface GameProps {
  games: GameEntry[];
  value: string;
  onChange: (id: string) => void;
}

export function GameChoice({ games, ...choice }: GameProps): JSX.Element {
  return (
    <Select label={text.terms.game} options={games.map(({ id, name }) => [id, name])} {...choice} />
  );
}

interface SizeProps {
  game: GameEntry;
  values: Sizes;
  onChange: (values: Sizes) => void;
}

export function SizeChoice({ game, values, onChange }: SizeProps): JSX.Element {
  return (
    <>
      {game.parameters.map(({ name, symbol, min, max, usual }) => (
        <NumberField
          key={symbol}
          label={name}
          min={min}
          max={max}
          value={values[symbol] ?? String(usual)}
          onChange={(value) => onChange({ ...values, [symbol]: value })}
        />
      ))}
    </>
  );
}
