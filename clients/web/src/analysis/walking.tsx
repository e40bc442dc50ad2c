// The buttons and the keys that walk the tree.

import type { JSX } from 'preact';
import { useShortcuts } from '../app/hooks.js';
import { opponent } from '../sides.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import type { Bench } from './bench.js';
import { endOf, nodeOf, otherChoice, ROOT } from './tree.js';
import type { Work } from './work.js';

type Way = 'first' | 'previous' | 'next' | 'last' | 'above' | 'below';

/** On the board the arrows move between places, so each has a letter too. */
const KEYS: Record<string, Way> = {
  home: 'first',
  arrowleft: 'previous',
  k: 'previous',
  arrowright: 'next',
  j: 'next',
  end: 'last',
  arrowup: 'above',
  arrowdown: 'below',
  v: 'below',
};

/** Where a way leads, if anywhere. */
function targetOf({ tree, cursor }: Work, way: Way): number | undefined {
  const { parent, children } = nodeOf(tree, cursor);
  const targets = {
    first: () => ROOT,
    previous: () => parent,
    next: () => children[0],
    last: () => endOf(tree, cursor),
    above: () => otherChoice(tree, cursor, -1),
    below: () => otherChoice(tree, cursor, 1),
  };
  const target = targets[way]();
  return target === cursor ? undefined : target;
}

export function flip(bench: Bench): void {
  bench.change({ near: opponent(bench.work.near) });
}

/** `more` has what other keys do, by their names in lower case. */
export function useKeys(bench: Bench, more: Record<string, () => void>): void {
  useShortcuts((event) => {
    const key = event.key.toLowerCase();
    const way = KEYS[key];
    const target = way && targetOf(bench.work, way);
    const act = more[key];
    if (target === undefined && !act) return;
    event.preventDefault();
    if (!act) bench.goTo(target);
    else if (!event.repeat) act();
  });
}

export function WalkControls({ bench, race }: { bench: Bench; race: boolean }): JSX.Element {
  const jump = (way: 'first' | 'previous' | 'next' | 'last'): JSX.Element => (
    <Button
      look="quiet"
      icon={way}
      label={text.steps[way]}
      idle={targetOf(bench.work, way) === undefined}
      onClick={() => bench.goTo(targetOf(bench.work, way))}
    />
  );
  return (
    <div class="walk">
      {race && (
        <Button look="quiet" icon="flip" label={text.analysis.flip} onClick={() => flip(bench)} />
      )}
      {jump('first')}
      {jump('previous')}
      {jump('next')}
      {jump('last')}
      {bench.canUndo && (
        <Button icon="undo" onClick={bench.undo}>
          {text.actions.undo}
        </Button>
      )}
    </div>
  );
}
