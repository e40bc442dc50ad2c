// While nobody plays, the kiosk's games play themselves. They are no matches, so nothing is stored.

import type { Frame, RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { outcomeOf, throwDice } from '../analysis/rolls.js';
import { titleOf } from '../app/catalogue.js';
import { client } from '../app/session.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Still } from './still.js';

const STEP_MS = 1100;
const THINKING_MS = 10;
const MOST_STEPS = 80;
/** These are by lot, so that the games differ. */
const OPENING_STEPS = 2;

interface Shown {
  /** Counts the games that have been shown. */
  number: number;
  steps: string[];
  frame?: Frame;
}

async function chooseStep(ruleSet: RuleSet, steps: string[], { legal }: Frame): Promise<string> {
  const { rules, game } = ruleSet;
  if (game.dice && legal.includes('roll')) return outcomeOf(ruleSet, throwDice(game.dice));
  const byLot = legal[Math.floor(Math.random() * legal.length)] ?? '';
  if (steps.length < OPENING_STEPS) return byLot;
  // Analysis is refused for as long as a rated match stands in the same position.
  return client.api.analysis({ rules, steps, ms: THINKING_MS }).then(
    ({ best }) => best,
    () => byLot,
  );
}

async function advance(ruleSet: RuleSet, { number, steps: before, frame }: Shown): Promise<Shown> {
  if (frame?.turn === null || before.length >= MOST_STEPS) return { number: number + 1, steps: [] };
  const steps = frame ? [...before, await chooseStep(ruleSet, before, frame)] : before;
  const { frames } = await client.api.positions({
    rules: ruleSet.rules,
    steps,
    since: steps.length,
  });
  return { number, steps, frame: frames.at(-1) };
}

interface AttractProps {
  ruleSets: RuleSet[];
  facing: boolean;
  onTouch: () => void;
}

export function Attract({ ruleSets, facing, onTouch }: AttractProps): JSX.Element {
  const [shown, show] = useState<Shown>({ number: 0, steps: [] });
  const ruleSet = ruleSets[shown.number % ruleSets.length] as RuleSet;
  useEffect(() => {
    const step = (): void => void advance(ruleSet, shown).then(show, () => show({ ...shown }));
    const timer = setTimeout(step, STEP_MS);
    return () => clearTimeout(timer);
  }, [ruleSet, shown]);

  const call = (
    <>
      <h2>{titleOf(ruleSet.rules, [ruleSet.game])}</h2>
      <Button look="primary" onClick={onTouch}>
        {text.exhibit.touch}
      </Button>
    </>
  );
  const frame = shown.frame ?? { position: ruleSet.start, events: [] };
  return (
    <div class="attract" onClick={onTouch}>
      <Still key={ruleSet} ruleSet={ruleSet} frame={frame} opposite={facing && call}>
        {call}
      </Still>
    </div>
  );
}
