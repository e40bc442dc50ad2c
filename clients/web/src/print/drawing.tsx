// Flat shapes, in black and grey.

import type { Frame, RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import { boardShapes, greyOf, type Diagram, type Shape } from '../analysis/diagram.js';
import { describePosition } from '../board/describe.js';
import { layOut } from '../board/scene.js';

function drawShape(shape: Shape): JSX.Element {
  const fill = shape.fill ? greyOf(shape.fill) : 'none';
  if ('path' in shape)
    return <path d={shape.path} fill={fill} stroke="#000" stroke-width={shape.stroke ?? 0} />;
  return (
    <text {...shape.at} font-size={shape.size} fill={fill}>
      {shape.words}
    </text>
  );
}

export function Shapes({ shapes }: { shapes: Shape[] }): JSX.Element {
  return <>{shapes.map(drawShape)}</>;
}

export function Drawing({ frame: { x, y, width, height }, title, shapes }: Diagram): JSX.Element {
  return (
    <svg class="drawing" viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label={title}>
      <Shapes shapes={shapes} />
    </svg>
  );
}

export function drawPosition({ game: { board } }: RuleSet, frame: Frame): JSX.Element {
  const scene = layOut(board);
  const shapes = boardShapes(scene, { ...frame, turn: 'white' });
  return (
    <Drawing frame={scene.slab} title={describePosition(board, frame.position)} shapes={shapes} />
  );
}
