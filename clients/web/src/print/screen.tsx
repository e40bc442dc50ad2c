import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf, usePuzzleSets, useRuleSet } from '../app/catalogue.js';
import { useBodyClass, useTitle } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { paper } from '../text/print.js';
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
  useTitle(paper.title(title));
  useBodyClass('on-paper');
  if (!ruleSet) return <Pending error={error} />;
  const isWorksheet = part === 'puzzles';
  return (
    <div class="page slim printing">
      <div class="panel">
        <h1>{paper.title(title)}</h1>
        <p>{paper.lead}</p>
        <div class="row">
          <Button look="primary" onClick={() => print()}>
            {paper.print}
          </Button>
          {isWorksheet && <Button onClick={() => setNumber(number + 1)}>{paper.others}</Button>}
          {isWorksheet && <a href={links.print(rules)}>{paper.sheets}</a>}
          {!isWorksheet && hasPuzzles && (
            <a href={links.print(rules, 'puzzles')}>{paper.puzzles}</a>
          )}
        </div>
      </div>
      <div class="leaves" tabIndex={0} role="group" aria-label={paper.title(title)}>
        {isWorksheet ? (
          <Worksheet {...{ ruleSet, title, number }} />
        ) : (
          <GameSheets {...{ ruleSet, title }} />
        )}
      </div>
    </div>
  );
}
