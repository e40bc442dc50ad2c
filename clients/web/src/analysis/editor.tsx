// Sets up a position. The server says after each change whether it is possible, and why not.

import type { Editor as Allowed, Positions, RuleSet, Side } from '@ludus/client';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { titleOf } from '../app/catalogue.js';
import { useLoaded, useOneAtATime, useShortcuts, type Loaded } from '../app/hooks.js';
import { announce, explain, notify } from '../app/notices.js';
import { client } from '../app/session.js';
import { describeSpot } from '../board/describe.js';
import { Counter } from '../board/materials.js';
import { PlayableBoard } from '../board/playable.js';
import { handOf, offOf, type Spot } from '../board/scene.js';
import { nameOf } from '../board/steps.js';
import { useScene } from '../match/layout.js';
import { verdictOf } from '../match/wording.js';
import { text } from '../text/index.js';
import { Button, LineForm } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';
import { arrangementOf, draftOf, emptied, positionOf, withCarried, withTap } from './draft.js';
import type { Draft, Tool } from './draft.js';
import { EditorFields } from './editor-fields.js';
import { Layout } from './layout.js';

const words = text.analysis.editor;
const TOOL_KEYS: Record<string, Tool> = { w: 'white', b: 'black', x: 'eraser', m: 'mark' };

interface EditorProps {
  ruleSet: RuleSet;
  editor: Allowed;
  near: Side;
  draft: Draft;
  change: (draft: Draft) => void;
  /** Given the server's answer for the draft, unless the editing was called off. */
  close: (accepted?: Positions) => void;
}

export function Editor(props: EditorProps): JSX.Element {
  const { ruleSet, editor, draft, change, close } = props;
  const { rules, game } = ruleSet;
  const scene = useScene(game.board, props.near);
  const position = useMemo(() => positionOf(draft, editor), [draft, editor]);
  const [tool, setTool] = useState<Tool>('white');
  const run = useOneAtATime();
  const arrangement = arrangementOf(draft, editor);
  const check = (): Promise<Positions> => client.api.positions({ rules, arrangement });
  const checked = useLoaded(JSON.stringify(arrangement), check);
  // The last verdict stays until the next is in, so that the words do not flicker.
  const verdict = useRef(checked);
  if (checked.value ?? checked.error) verdict.current = checked;
  useShortcuts(({ key }) => {
    const chosen = TOOL_KEYS[key.toLowerCase()];
    const name = chosen && toolName(chosen, editor);
    if (!name) return;
    setTool(chosen);
    announce(name);
  });

  const mayStand = (side: Side, spot: Spot): boolean => {
    const own = spot === handOf(side) || spot === offOf(side) || nameOf(game.board, side, spot);
    if (!own) notify(words.notTheirWay({ side }));
    return Boolean(own);
  };
  const apply = (next: Draft, spot: Spot): void => {
    change(next);
    announce(describeSpot(scene, positionOf(next, editor), draft.turn, spot));
  };
  const carry = (side: Side, from: Spot, to: Spot): void => {
    if (mayStand(side, to)) apply(withCarried(draft, editor, side, from, to), to);
  };
  const tap = (spot: Spot): void => {
    if (scene.trays.some((tray) => tray.spot === spot)) notify(words.onTray);
    else if (tool === 'eraser' || tool === 'mark' || mayStand(tool, spot)) {
      apply(withTap(draft, editor, tool, spot), spot);
    }
  };
  const paste = async (from: string): Promise<void> => {
    const [frame] = (await client.api.positions({ rules, from })).frames;
    if (frame) change(draftOf(frame));
  };
  const start = draftOf({ position: ruleSet.start, turn: 'white' });
  return (
    <Layout
      kind="editing"
      title={titleOf(rules, [game])}
      facts={words.title}
      actions={
        <>
          <Button look="quiet" icon="cross" onClick={() => change(emptied(draft))}>
            {words.empty}
          </Button>
          <Button look="quiet" icon="again" onClick={() => change(start)}>
            {words.start}
          </Button>
        </>
      }
      board={
        <PlayableBoard
          scene={scene}
          position={position}
          viewer={draft.turn}
          onIdleTap={tap}
          onCarry={carry}
        />
      }
    >
      <div class="desk">
        <Palette editor={editor} tool={tool} choose={setTool} />
        <Verdict {...verdict.current} />
        <EditorFields editor={editor} race={!!game.board.tracks} draft={draft} change={change} />
        <LineForm
          label={words.setup}
          action={words.load}
          initial={verdict.current.value?.frames[0]?.setup ?? ''}
          onSubmit={paste}
        />
      </div>
      <div class="walk">
        <Button onClick={() => close()}>{text.cancel}</Button>
        <Button
          look="primary"
          icon="tick"
          idle={checked.error !== undefined}
          onClick={() => run(() => check().then(close))}
        >
          {words.accept}
        </Button>
      </div>
    </Layout>
  );
}

/** Undefined for a tool that the game has no use for. */
function toolName(tool: Tool, { mark }: Allowed): string | undefined {
  return tool === 'mark' ? mark && words.marks[mark] : words.tools[tool];
}

interface PaletteProps {
  editor: Allowed;
  tool: Tool;
  choose: (tool: Tool) => void;
}

function Palette({ editor, tool, choose }: PaletteProps): JSX.Element {
  const tools = Object.values(TOOL_KEYS).filter((each) => toolName(each, editor));
  return (
    <div class="palette" role="group" aria-label={words.palette}>
      {tools.map((each) => (
        <button key={each} aria-pressed={each === tool} onClick={() => choose(each)}>
          {each === 'eraser' && <Icon name="bin" />}
          {(each === 'white' || each === 'black') && <Counter side={each} />}
          {toolName(each, editor)}
        </button>
      ))}
    </div>
  );
}

function Verdict({ value, error }: Loaded<Positions>): JSX.Element {
  const result = value?.result && verdictOf(value.result, text.sides);
  const fine = result ? words.finished({ result }) : words.possible;
  return (
    <p class={error ? 'ruling impossible' : 'ruling'} role="status">
      {(value ?? error) !== undefined && <Icon name={error ? 'cross' : 'tick'} />}
      {error ? explain(error) : value && fine}
    </p>
  );
}
