// All of a position that is not on the board.

import type { Editor, Side } from '@ludus/client';
import type { JSX } from 'preact';
import { Counter } from '../board/materials.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Button, NumberField, Select, Toggle } from '../ui/controls.js';
import type { Draft } from './draft.js';

const words = text.analysis.editor;

interface FieldsProps {
  editor: Editor;
  race: boolean;
  draft: Draft;
  change: (draft: Draft) => void;
}

export function EditorFields(props: FieldsProps): JSX.Element {
  const { editor, race, draft, change } = props;
  const chooseTurn = (value: string): void =>
    change({ ...draft, turn: value === 'black' ? 'black' : 'white' });
  return (
    <>
      <div class="terms">
        <Select
          label={words.turn}
          value={draft.turn}
          options={Object.entries(text.sides)}
          onChange={chooseTurn}
        />
        <DiceFields {...props} />
        {editor.quiet_moves !== undefined && (
          <NumberField
            label={words.quietMoves}
            min={0}
            max={editor.quiet_moves}
            value={String(draft.quietMoves)}
            onChange={(value) =>
              change({ ...draft, quietMoves: Math.max(0, Math.floor(Number(value))) })
            }
          />
        )}
      </div>
      {editor.hand && <Piles {...props} pile="hand" name={phrase.trayName('hand', race)} />}
      {editor.hit && <Piles {...props} pile="hit" name={words.hit} />}
      {editor.removal && (
        <Toggle
          label={words.removing}
          value={draft.removing}
          onChange={(removing) => change({ ...draft, removing })}
        />
      )}
    </>
  );
}

/** The dice that are left to play. With none, a roll is due. */
function DiceFields({ editor, draft, change }: FieldsProps): JSX.Element {
  const { count = 0, faces = 0 } = editor.dice ?? {};
  const values = Array.from({ length: faces }, (_, face) => String(face + 1));
  const options = values.map((value): [string, string] => [value, value]);
  const choose = (die: number, value: string): void => {
    const dice = Object.assign([...draft.dice], { [die]: Number(value) });
    change({ ...draft, dice: dice.filter(Boolean) });
  };
  const draw = (die: number): JSX.Element => (
    <Select
      key={die}
      label={words.die({ count: die + 1, dice: count })}
      value={String(draft.dice[die] ?? '')}
      options={[['', count > 1 ? '–' : text.analysis.editor.noDie], ...options]}
      onChange={(value) => choose(die, value)}
    />
  );
  return <>{[...Array(count).keys()].map(draw)}</>;
}

function Piles(props: FieldsProps & { pile: 'hand' | 'hit'; name: string }): JSX.Element {
  const { editor, draft, change, pile, name } = props;
  const draw = (side: Side): JSX.Element => {
    const count = draft[side][pile];
    const set = (to: number) => (): void =>
      change({ ...draft, [side]: { ...draft[side], [pile]: to } });
    return (
      <div key={side} class="stepper" role="group" aria-label={words.pile({ tray: name, side })}>
        <Counter side={side} />
        <Button icon="minus" label={words.fewer} idle={count === 0} onClick={set(count - 1)} />
        <output>{count}</output>
        <Button
          icon="plus"
          label={words.more}
          idle={count >= editor.pieces}
          onClick={set(count + 1)}
        />
      </div>
    );
  };
  return (
    <div class="piles">
      <span>{name}</span>
      {SIDES.map(draw)}
    </div>
  );
}
