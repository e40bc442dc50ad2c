import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf, usePuzzleSets, useRuleSet } from '../app/catalogue.js';
import { useBodyClass, useTitle } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Pending } from '../ui/pending.js';
import { GameSheets } from './game-sheets.js';
import { Worksheet } from './worksheet.js';

/** Shows the pages as they will be printed. */
export function PrintScreen({ rules, part }: { rules: string; part: string }): JSX.Element {
  const { value: ruleSet, error } = useRuleSet(rules);
  const [number, setNumber] = useState(0);
  const hasPuzzles = usePuzzleSets().value?.sets.some((set) => set.rules === ruleSet?.rules);
  const title = ruleSet ? titleOf(rules, [ruleSet.game]) : '';
  useTitle(text.paper.title({ game: title }));
  useBodyClass('on-paper');
  if (!ruleSet) return <Pending error={error} />;
  const isWorksheet = part === 'puzzles';
  return (
    <div class="page slim printing">
      <div class="panel">
        <h1>{text.paper.title({ game: title })}</h1>
        <p>{text.paper.lead}</p>
        <div class="row">
          <Button look="primary" onClick={() => print()}>
            {text.paper.print}
          </Button>
          {isWorksheet && (
            <Button onClick={() => setNumber(number + 1)}>{text.paper.others}</Button>
          )}
          {isWorksheet && <a href={links.print(rules)}>{text.paper.sheets}</a>}
          {!isWorksheet && hasPuzzles && (
            <a href={links.print(rules, 'puzzles')}>{text.paper.puzzles}</a>
          )}
        </div>
      </div>
      <div class="leaves" tabIndex={0} role="group" aria-label={text.paper.title({ game: title })}>
        {isWorksheet ? (
          <Worksheet {...{ ruleSet, title, number }} />
        ) : (
          <GameSheets {...{ ruleSet, title }} />
        )}
      </div>
    </div>
  );
}
