import type { GameEvent, PieceMark, Position, Side } from '@ludus/client';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { reducedMotion } from '../app/settings.js';
import * as phrase from '../text/phrases.js';
import { insigniaPath } from './insignia.js';
import { alongTray, handOf, pointOf, translate, trayInset, trayLength } from './scene.js';
import type { Point, Scene, Spot, Tray } from './scene.js';
import { countsOf, isInUse } from './steps.js';
import { courseOf, followTokens, type Token } from './tokens.js';

/** A piece under the pointer. */
export interface Drag {
  side: Side;
  from: Spot;
  at: Point;
}

interface PiecesProps {
  scene: Scene;
  position: Position;
  drag?: Drag;
  /** The latest move by leaps, whose piece follows them. */
  leaps?: GameEvent;
}

const TRAY_COUNT_ROOM = 52;
const PURPOSE_ROOM = 190;
const SLIDE_MS = 240;
const HOP_MS = 70;
const LONGEST_MS = 620;

export function Pieces({ scene, position, drag, leaps }: PiecesProps): JSX.Element {
  const known = useRef<Token[]>([]);
  const tokens = useMemo(
    () => (known.current = followTokens(scene.board, known.current, position)),
    [scene.board, position],
  );
  const held = tokens.findLast(({ side, spot }) => side === drag?.side && spot === drag.from);
  const lying = tokens.filter((token) => token !== held);
  const pieces = lying.map((token) => {
    const pile = lying.filter(({ side, spot }) => side === token.side && spot === token.spot);
    const fromTop = pile.length - 1 - pile.indexOf(token);
    const tray = scene.trays.find(({ spot }) => spot === token.spot);
    if (!scene.boxes.has(token.spot)) return null;
    return (
      <Piece
        key={token.id}
        scene={scene}
        token={token}
        at={restingPoint(scene, token.spot, tray, pile.indexOf(token), pile.length)}
        radius={tray ? radiusIn(tray) : scene.radius}
        count={!tray && fromTop === 0 && pile.length > 1 ? pile.length : undefined}
        hit={token.spot === handOf(token.side) && fromTop < position[token.side].hit}
        mark={position[token.side].marks?.[token.spot]}
        via={leaps?.to === token.spot ? leaps.via : undefined}
      />
    );
  });
  if (held && drag) {
    const radius = scene.radius * 1.15;
    pieces.push(
      <Piece
        key={held.id}
        scene={scene}
        token={held}
        at={drag.at}
        radius={radius}
        mark={position[held.side].marks?.[held.spot]}
        held
      />,
    );
  }
  return <g>{pieces}</g>;
}

function radiusIn(tray: Tray): number {
  return Math.min(0.75 * trayInset(tray), 44);
}

/** A tray's pieces lie in a row, and a pile fans out from under its top piece. */
function restingPoint(
  scene: Scene,
  spot: Spot,
  tray: Tray | undefined,
  index: number,
  count: number,
): Point {
  const gaps = Math.max(1, count - 1);
  if (tray) {
    const room = trayLength(tray) - 2 * trayInset(tray) - TRAY_COUNT_ROOM;
    return alongTray(tray, trayInset(tray) + index * Math.min(2.1 * radiusIn(tray), room / gaps));
  }
  const { x, y } = pointOf(scene, spot);
  const offset = (count - 1 - index) * Math.min(14, 50 / gaps);
  return scene.turned ? { x: x + offset, y } : { x, y: y + offset };
}

interface PieceProps {
  scene: Scene;
  token: Token;
  at: Point;
  radius: number;
  count?: number;
  hit?: boolean;
  mark?: PieceMark;
  /** Where it touched down on its way here. */
  via?: Spot[];
  held?: boolean;
}

function Piece(props: PieceProps): JSX.Element {
  const { scene, token, at, radius, count, hit, mark } = props;
  const element = useRef<SVGGElement>(null);
  const drawn = useRef(props);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = props;
    const moved = before.token.spot !== token.spot || before.held;
    if (moved && !props.held && element.current) travel(element.current, before, props);
  });
  const face = scene.look === 'inlay' ? 'dotted' : 'counter';
  return (
    <g ref={element} class={`piece ${token.side}`} style={{ transform: pose(at, radius) }}>
      <use href={`#${token.side}-${(count ?? mark) ? 'blank' : face}`} />
      {mark && <path class={mark} d={insigniaPath(mark)} />}
      {hit && <circle class="hit" r="52" />}
      {count && <text>{count}</text>}
    </g>
  );
}

function pose({ x, y }: Point, radius: number): string {
  return `translate(${x}px, ${y}px) scale(${radius / 50})`;
}

/** A racer goes by way of its track. A piece that is taken waits for its taker to arrive. */
function travel(element: Element, from: PieceProps, to: PieceProps): void {
  if (reducedMotion.value) return;
  const { scene, token } = to;
  const course = courseOf(scene.board, token.side);
  const passed =
    to.via ?? course.slice(course.indexOf(from.token.spot) + 1, course.indexOf(token.spot));
  const via = from.held ? [] : passed.map((spot) => pointOf(scene, spot));
  const halfway = { x: (from.at.x + to.at.x) / 2, y: (from.at.y + to.at.y) / 2 };
  const lifted = (via.length > 0 ? via : [halfway]).map((at) => pose(at, scene.radius * 1.14));
  const poses = [pose(from.at, from.radius), ...lifted, pose(to.at, to.radius)];
  const tray = scene.trays.find(({ spot }) => spot === token.spot);
  const taken = !from.held && tray?.kind === (scene.board.tracks ? 'hand' : 'off');
  const duration = Math.min(LONGEST_MS, SLIDE_MS + via.length * HOP_MS);
  element.animate(
    poses.map((transform) => ({ transform })),
    {
      duration: from.held ? HOP_MS : taken ? LONGEST_MS : duration,
      delay: taken ? SLIDE_MS : 0,
      easing: 'ease-in-out',
      fill: 'backwards',
    },
  );
}

/** Each tray shows its count, and its purpose while there is room. */
export function Trays({ scene, position }: PiecesProps): JSX.Element {
  const race = Boolean(scene.board.tracks);
  const drawTray = (tray: Tray): JSX.Element => {
    const count = countsOf(position, tray.side).get(tray.spot) ?? 0;
    const [taken, end] =
      count > 0
        ? [
            trayInset(tray) + (count - 0.5) * 2.1 * radiusIn(tray),
            trayLength(tray) - TRAY_COUNT_ROOM,
          ]
        : [0, trayLength(tray)];
    const turn = tray.box.width < tray.box.height ? ' rotate(-90)' : '';
    return (
      <g key={tray.spot} class="tray" font-size={Math.min(46, 0.68 * trayInset(tray))}>
        <rect {...tray.box} rx={trayInset(tray)} />
        {count > 0 && (
          <text {...alongTray(tray, trayLength(tray) - 0.8 * trayInset(tray))}>{count}</text>
        )}
        {end - taken > PURPOSE_ROOM && (
          <text class="purpose" transform={translate(alongTray(tray, (taken + end) / 2)) + turn}>
            {phrase.trayName(tray.kind, race)}
          </text>
        )}
      </g>
    );
  };
  return <g>{scene.trays.filter(({ spot }) => isInUse(scene, position, spot)).map(drawTray)}</g>;
}
