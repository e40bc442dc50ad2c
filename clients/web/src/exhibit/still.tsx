// A position that nobody is playing.

import type { Frame, RuleSet, Side } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { Board } from '../board/board.js';
import { describePosition } from '../board/describe.js';
import { Stand } from './stand.js';

interface StillProps {
  ruleSet: RuleSet;
  frame: Pick<Frame, 'position' | 'events'>;
  near?: Side;
  opposite?: ComponentChildren;
  children: ComponentChildren;
}

export function Still({
  ruleSet,
  frame,
  near = 'white',
  opposite,
  children,
}: StillProps): JSX.Element {
  const { board } = ruleSet.game;
  const { position, events } = frame;
  const label = describePosition(board, position);
  return (
    <Stand
      {...{ board, near }}
      opposite={opposite && <div class="desk black">{opposite}</div>}
      draw={(scene) => <Board {...{ scene, position, events, label }} viewer={near} />}
    >
      <div class="desk">{children}</div>
    </Stand>
  );
}
