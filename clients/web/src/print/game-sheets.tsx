// Three pages: a board, the rules, and what there is to cut out.

import type { Dice, RuleSet, Side } from '@ludus/client';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { boardShapes } from '../analysis/diagram.js';
import { useCell } from '../app/cell.js';
import { player, publicLink } from '../app/session.js';
import { insigniaPath } from '../board/insignia.js';
import { centreOf, grown, layOut, type Scene } from '../board/scene.js';
import { Way } from '../board/way.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import { QrCode } from '../ui/qr.js';
import { Prose } from '../ui/rules.js';
import { inOwnLanguage } from '../app/language.js';
import { drawPosition, Shapes } from './drawing.js';

/** What A4 and Letter both leave for a board, in millimetres. */
const ROOM = { width: 186, height: 240 };
const LARGEST_PIECE_MM = 26;
const TYPE_SIZES = ['9.5pt', '9pt', '8.5pt', '8pt'];

/** A long board lies along the page. `scale` is millimetres to a unit of the scene. */
function fit(scene: Scene): { scale: number; turned: boolean } {
  const { width, height } = grown(scene.slab, -8);
  const upright = Math.min(ROOM.width / width, ROOM.height / height);
  const turned = Math.min(ROOM.width / height, ROOM.height / width);
  return { scale: Math.max(upright, turned), turned: turned > upright };
}

export function GameSheets({ ruleSet, title }: { ruleSet: RuleSet; title: string }): JSX.Element {
  const { game, editor } = ruleSet;
  const scene = layOut(game.board);
  const pieceMm = Math.min(LARGEST_PIECE_MM, 2 * scene.radius * fit(scene).scale);
  return (
    <>
      <section class="leaf">
        <h2>{title}</h2>
        <FullBoard scene={scene} />
        <p class="foot">
          {game.goal} {game.board.tracks && text.paper.way}
        </p>
      </section>
      <Rules ruleSet={ruleSet} title={title} />
      <section class="leaf">
        <h2>{text.paper.pieces}</h2>
        <p>
          {text.paper.coins} {editor?.mark === 'bound' && text.paper.bound}
        </p>
        {SIDES.map((side) => (
          <Pieces key={side} side={side} ruleSet={ruleSet} mm={pieceMm} />
        ))}
        {game.dice && <WithoutDice {...game.dice} />}
        <Online rules={ruleSet.rules} />
      </section>
    </>
  );
}

/** Takes the largest type that fits, since languages and fonts differ in length. */
function fitType(leaf: HTMLElement): void {
  const margin = parseFloat(getComputedStyle(leaf).paddingBottom);
  const bottomOf = (element: Element | null): number =>
    element?.getBoundingClientRect().bottom ?? 0;
  for (const size of TYPE_SIZES) {
    leaf.style.fontSize = size;
    if (bottomOf(leaf.lastElementChild) <= bottomOf(leaf) - margin) return;
  }
}

function Rules({ ruleSet, title }: { ruleSet: RuleSet; title: string }): JSX.Element {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const leaf = sheet.current as HTMLElement;
    fitType(leaf);
    const diagrams = new MutationObserver(() => fitType(leaf)); // They arrive later.
    diagrams.observe(leaf, { childList: true, subtree: true });
    return () => diagrams.disconnect();
  }, [ruleSet]);
  return (
    <section class="leaf" ref={sheet}>
      <h2>{title}</h2>
      <Prose blocks={ruleSet.blocks} draw={drawPosition} />
    </section>
  );
}

function FullBoard({ scene }: { scene: Scene }): JSX.Element {
  const { scale, turned } = fit(scene);
  const { x, y } = centreOf(scene.slab);
  const placing = `translate(${ROOM.width / 2} ${ROOM.height / 2}) scale(${scale}) rotate(${turned ? 90 : 0})`;
  return (
    <svg
      class="drawing full"
      viewBox={`0 0 ${ROOM.width} ${ROOM.height}`}
      role="img"
      aria-label={text.board.name}
    >
      <g transform={`${placing} translate(${-x} ${-y})`}>
        <Shapes shapes={boardShapes(scene)} />
        <Way scene={scene} side="white" />
      </g>
    </svg>
  );
}

function Pieces({ side, ruleSet, mm }: { side: Side; ruleSet: RuleSet; mm: number }): JSX.Element {
  const { places, hand, marks = {} } = ruleSet.start[side];
  const count = Object.values(places).reduce((sum, each) => sum + each, hand);
  const hasDux = Object.values(marks).includes('dux');
  return (
    <div class={`cut-outs ${side}`} role="img" aria-label={text.sides[side]}>
      {Array.from({ length: count }, (_, index) => (
        <svg key={index} viewBox="-52 -52 104 104" width={`${mm}mm`}>
          <circle r="50" />
          {hasDux && index === 0 && <path d={insigniaPath('dux')} />}
        </svg>
      ))}
    </div>
  );
}

function WithoutDice({ count, faces }: Dice): JSX.Element {
  return (
    <>
      <h2>{text.paper.noDice}</h2>
      <p>{faces === 2 ? text.paper.toss({ count }) : text.paper.draw({ count })}</p>
      {faces > 2 && (
        <p class="slips">
          {Array.from({ length: faces }, (_, index) => (
            <b key={index}>{index + 1}</b>
          ))}
        </p>
      )}
    </>
  );
}

function Online({ rules }: { rules: string }): JSX.Element {
  useCell(player); // The public address comes with the greeting.
  const link = inOwnLanguage(publicLink(`g/${rules}`));
  return (
    <div class="online">
      <QrCode content={link} label={text.invite.code} />
      <div>
        <h2>{text.paper.online}</h2>
        <p dir="ltr" translate={false}>
          {link}
        </p>
      </div>
    </div>
  );
}
