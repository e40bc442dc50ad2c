import type { RatingHistory, RatingPoint } from '@ludus/client';
import type { JSX } from 'preact';
import { pathThrough } from '../board/scene.js';
import * as phrase from '../text/phrases.js';

const PLOT = { left: 34, right: 294, top: 8, bottom: 82 };
/** The scale runs between multiples of this. */
const ROUND = 50;

function fromStart({ start, points }: RatingHistory): RatingPoint[] {
  const [first] = points;
  return first && start !== undefined
    ? [{ games: 0, at: first.at, rating: start }, ...points]
    : points;
}

/** A rating over its games, with the dates of the first and the last. */
export function RatingGraph({ history }: { history?: RatingHistory }): JSX.Element {
  const points = history ? fromStart(history) : [];
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <svg class="graph" viewBox="0 0 300 100" aria-hidden="true" />;
  const { left, right, top, bottom } = PLOT;
  const values = points.map(({ rating }) => Math.round(rating));
  const low = Math.floor((Math.min(...values) - 1) / ROUND) * ROUND;
  const high = Math.ceil((Math.max(...values) + 1) / ROUND) * ROUND;
  const heightOf = (rating: number): number =>
    bottom - ((rating - low) / (high - low)) * (bottom - top);
  const span = Math.max(1, last.games - first.games);
  const line = points.map(({ games, rating }) => ({
    x: right - ((last.games - games) / span) * (right - left),
    y: heightOf(rating),
  }));
  return (
    <svg class="graph" viewBox="0 0 300 100" role="img" aria-label={phrase.graph(values)}>
      {[low, (low + high) / 2, high].map((rating) => (
        <g key={rating} transform={`translate(0 ${heightOf(rating)})`}>
          <path class="rule" d={`M${left} 0H${right}`} />
          <text y="3.5">{rating}</text>
        </g>
      ))}
      <path class="area" d={`${pathThrough(line)}V${bottom}H${line[0]?.x}z`} />
      <path class="line" d={pathThrough(line)} />
      <circle cx={right} cy={heightOf(last.rating)} r="3.5" />
      {first.at !== last.at && (
        <text x={left} y="97">
          {phrase.date(first.at)}
        </text>
      )}
      <text x={right} y="97" text-anchor="end">
        {phrase.date(last.at)}
      </text>
    </svg>
  );
}
