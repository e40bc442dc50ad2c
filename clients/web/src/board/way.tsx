import type { Place, Side } from '@ludus/client';
import type { JSX } from 'preact';
import { bearing, distance, pathThrough, translate, type Point, type Scene } from './scene.js';

/** Arrowheads along a side's way round a race board, and a line where it changes rows. */
export function Way({ scene, side }: { scene: Scene; side: Side }): JSX.Element {
  const { places, tracks } = scene.board;
  const track = (tracks?.[side] ?? []).flatMap((id) => places.filter((place) => place.id === id));
  const stops = [...beyond(track[1], track[0]), ...track, ...beyond(track.at(-2), track.at(-1))];
  return (
    <g class="way">
      {stops.slice(1).map((to, index) => {
        const from = stops[index] ?? to;
        const bend = detour(scene, from, to)?.map(scene.project);
        if (bend) return <Bend key={index} points={bend} />;
        if (distance(from, to) > 1.5) return null;
        return <Arrowhead key={index} from={scene.project(from)} to={scene.project(to)} />;
      })}
    </g>
  );
}

/** One more stop in the same line, for the ways on and off. */
function beyond(before: Place | undefined, end: Place | undefined): Point[] {
  return before && end ? [{ x: 2 * end.x - before.x, y: 2 * end.y - before.y }] : [];
}

/** The way between two rows, round the outside or along the gap. Neighbours need none. */
function detour({ board }: Scene, from: Point, to: Point): Point[] | undefined {
  if (from.y === to.y || distance(from, to) <= 1) return undefined;
  const outward = to.x < board.width / 2 ? -1 : 1;
  const edge = to.x + outward * 0.7;
  const arrival = [
    { x: edge, y: to.y },
    { x: to.x + outward * 0.45, y: to.y },
  ];
  if (from.x === to.x) {
    return [{ x: from.x + outward * 0.4, y: from.y }, { x: edge, y: from.y }, ...arrival];
  }
  const gap = from.y + (to.y - from.y) * 0.55;
  const start = { x: from.x, y: from.y + (to.y - from.y) * 0.42 };
  return [start, { x: from.x, y: gap }, { x: edge, y: gap }, ...arrival];
}

function Bend({ points }: { points: Point[] }): JSX.Element {
  const [from, to] = points.slice(-2);
  return (
    <>
      <path class="bend" d={pathThrough(points)} />
      {from && to && <Arrowhead from={from} to={to} />}
    </>
  );
}

function Arrowhead({ from, to }: { from: Point; to: Point }): JSX.Element {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const transform = `${translate(middle)} rotate(${bearing(from, to)})`;
  return <path class="arrowhead" d="M-6-9 8 0-6 9z" transform={transform} />;
}
