import type { JSX } from 'preact';
import { useCell } from '../app/cell.js';
import { changeSettings, settings } from '../app/settings.js';
import { text } from '../text/index.js';
import { Toggle } from './controls.js';

/** The switch of one remembered setting. */
export function Option({ name }: { name: 'sound' | 'autoRoll' | 'listed' | 'rated' }): JSX.Element {
  const change = (value: boolean): void => changeSettings({ [name]: value });
  return <Toggle label={text.options[name]} value={useCell(settings)[name]} onChange={change} />;
}
