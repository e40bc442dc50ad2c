import type { ReviewReport } from '@ludus/client';
import type { JSX } from 'preact';
import { pathThrough, type Point } from '../board/scene.js';
import type { Replay } from '../replay/replay.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { slipsOf } from './report.js';

const WIDTH = 320;
const HEIGHT = 76;
const RADII = { inaccuracy: 2.5, mistake: 3.5, blunder: 4.5 };

/** The chances at each ply, white's from below. A press or a drag shows that ply. */
export function ChanceGraph({
  report,
  replay,
}: {
  report: ReviewReport;
  replay: Replay;
}): JSX.Element {
  const plies = [report, ...report.steps];
  const last = Math.max(1, report.steps.length);
  const pointAt = (ply: number, value: number): Point => ({
    x: (ply / last) * WIDTH,
    y: (1 - value) * HEIGHT,
  });
  const curve = pathThrough(plies.map(({ value }, ply) => pointAt(ply, value)));
  const shown = plies[replay.ply] ?? report;
  const follow = ({
    buttons,
    clientX,
    currentTarget,
  }: JSX.TargetedPointerEvent<SVGSVGElement>): void => {
    const { x, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) replay.show(Math.round(((clientX - x) / width) * last));
  };
  return (
    <figure class="chances">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={text.review.graph({
          first: report.value,
          last: (plies.at(-1) ?? report).value,
        })}
        onPointerDown={follow}
        onPointerMove={follow}
      >
        <rect width={WIDTH} height={HEIGHT} />
        <path class="share" d={`${curve}V${HEIGHT}H0z`} />
        <path class="even" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
        <path class="cursor" d={`M${pointAt(replay.ply, 0).x} -3v${HEIGHT + 6}`} />
        {slipsOf(report).map(({ index, value, fault: { severity } }) => {
          const { x, y } = pointAt(index + 1, value);
          return <circle key={index} class={severity} cx={x} cy={y} r={RADII[severity]} />;
        })}
      </svg>
      <figcaption>{phrase.chances(shown.value, shown.exact)}</figcaption>
    </figure>
  );
}
