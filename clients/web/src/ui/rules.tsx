import type { Frame, PageBlock, PageSpan, RuleSet, Side } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { queryOf } from '../app/analysis-query.js';
import { loadRuleSet } from '../app/catalogue.js';
import { once } from '../app/once.js';
import { useCell } from '../app/cell.js';
import { useLoaded } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { client } from '../app/session.js';
import { narrowScreen } from '../app/settings.js';
import { Board } from '../board/board.js';
import { describePosition } from '../board/describe.js';
import { layOut } from '../board/scene.js';
import { text } from '../text/index.js';
import { AnalyseCorner } from './analyse-link.js';

interface ProseProps {
  blocks?: PageBlock[];
  near?: Side;
  /** Draws a position in another way than as a board of stone. */
  draw?: DrawPosition;
}

export type DrawPosition = (ruleSet: RuleSet, frame: Frame) => JSX.Element;

/** A page from the server, without its title. Its boards lie as in a match for the `near` side. */
export function Prose({ blocks, near = 'white', draw }: ProseProps): JSX.Element {
  return useMemo(
    () => <div class="prose">{blocks?.map((block) => drawBlock(block, near, draw))}</div>,
    [blocks, near, draw],
  );
}

function drawBlock(
  { kind, lines, info = '', text = '' }: PageBlock,
  near: Side,
  draw?: DrawPosition,
): ComponentChildren {
  switch (kind) {
    case 'title':
      return null;
    case 'heading':
      return <h2>{lines.map(drawLine)}</h2>;
    case 'paragraph':
      return <p>{lines.map(drawLine)}</p>;
    case 'numbers':
      return <ol>{lines.map(drawItem)}</ol>;
    case 'bullets':
      return <ul>{lines.map(drawItem)}</ul>;
    case 'fence':
      return <Diagram info={info} sketch={text} near={near} draw={draw} />;
  }
}

function drawItem(item: PageSpan[]): JSX.Element {
  return <li>{drawLine(item)}</li>;
}

function drawLine(line: PageSpan[]): ComponentChildren {
  return line.map(({ kind: Tag, text }) => {
    if (Tag === 'link')
      return (
        <a href={text} rel="noreferrer">
          {text}
        </a>
      );
    return Tag === 'text' ? text : <Tag>{text}</Tag>;
  });
}

async function loadDiagram(info: string): Promise<{ ruleSet: RuleSet; frame?: Frame }> {
  const [, rules = '', ...steps] = info.split(/\s+/);
  const [ruleSet, { frames }] = await Promise.all([
    loadRuleSet(rules),
    client.api.positions({ rules, steps, since: steps.length }),
  ]);
  return { ruleSet, frame: frames.at(-1) };
}

interface DiagramProps {
  info: string;
  sketch: string;
  near: Side;
  draw?: DrawPosition;
}

/** A block marked `board RULES STEP…` is drawn as that position. Any other stays as typed. */
function Diagram({ info, sketch, near, draw }: DiagramProps): JSX.Element {
  const upright = useCell(narrowScreen);
  const key = info.startsWith('board ') ? info : undefined;
  const { value, error } = useLoaded(key, () => once(info, () => loadDiagram(info)));
  if (!key || error) return <pre tabIndex={0}>{sketch}</pre>;
  if (!value?.frame) return <figure class="diagram empty" />;
  if (draw) return draw(value.ruleSet, value.frame);
  const { rules, game } = value.ruleSet;
  const { board } = game;
  const { position, events, setup } = value.frame;
  const query = queryOf({ from: setup, tree: { nodes: [] }, at: 0, near });
  return (
    <figure class={board.tracks ? 'diagram long' : 'diagram'}>
      <Board
        scene={layOut(board, board.tracks && { near, upright })}
        position={position}
        events={events}
        viewer="white"
        label={describePosition(board, position)}
      />
      <AnalyseCorner href={links.analysis(rules, query)} label={text.nav.analyseDiagram} />
    </figure>
  );
}
