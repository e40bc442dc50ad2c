// Opens a record from a file or from pasted text, and replays it.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useTitle } from '../app/hooks.js';
import { GameList } from '../record/game-list.js';
import { OpenedRecord } from '../record/opened.js';
import { useOpening, type Opening } from '../record/opening.js';
import { RulesChoice } from '../record/rules-choice.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';

export function RecordPage(): JSX.Element {
  const opening = useOpening();
  const [pasted, setPasted] = useState('');
  const { opened, listed, asksRules, fault } = opening;
  useTitle(text.record.title);
  if (opened) {
    const closing = listed ? text.record.allGames : text.record.another;
    return <OpenedRecord {...opened} closing={closing} onClose={opening.back} />;
  }
  if (listed) return <Games {...opening} />;

  const openFile = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const file = input.files?.[0];
    // Otherwise the same file, once mended, would be no change.
    input.value = '';
    if (file) opening.open(file);
  };
  return (
    <div class="page slim">
      <h1>{text.record.title}</h1>
      <div class="panel">
        <p>{text.record.lead}</p>
        <label class="field">
          <span>{text.record.file}</span>
          <input type="file" onChange={openFile} />
        </label>
        <label class="field">
          <span>{text.record.paste}</span>
          <textarea
            rows={9}
            spellcheck={false}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        <p class="fault" role="alert">
          {fault}
        </p>
        <Button
          look={asksRules ? undefined : 'primary'}
          idle={!pasted.trim()}
          onClick={() => opening.open(new Blob([pasted]))}
        >
          {text.record.open}
        </Button>
      </div>
      {asksRules && <RulesChoice onChoose={opening.chooseRules} />}
    </div>
  );
}

function Games({ listed = [], asksRules, fault, ...opening }: Opening): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [fault]);
  return (
    <div class="page slim record-games">
      <div class="row spread">
        <h1 ref={heading} tabIndex={-1}>
          {text.record.games({ games: listed.length })}
        </h1>
        <Button onClick={opening.back}>{text.record.another}</Button>
      </div>
      <p class="fault" role="alert">
        {fault}
      </p>
      {asksRules && <RulesChoice onChoose={opening.chooseRules} />}
      <GameList listed={listed} onChoose={opening.chooseGame} />
    </div>
  );
}
