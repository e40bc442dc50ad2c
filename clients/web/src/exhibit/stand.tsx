// The arrangement of every exhibit: a board as large as the window allows, and a desk beside it.

import type { Board, Side } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { layOut, type Scene } from '../board/scene.js';

interface StandProps {
  board: Board;
  near: Side;
  draw: (scene: Scene) => ComponentChildren;
  /** A second desk, upside down, for the far side of a table. */
  opposite?: ComponentChildren;
  /** The desk. */
  children: ComponentChildren;
}

export function Stand({ board, near, draw, opposite, children }: StandProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<DOMRectReadOnly>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect));
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);
  const upright = room !== undefined && room.height > room.width;
  const scene = useMemo(() => layOut(board, { near, upright }), [board, near, upright]);
  return (
    <div class={opposite ? 'stand facing' : 'stand'}>
      {opposite}
      <div ref={stage} class="stage" style={{ '--room': `${room?.height ?? 0}px` }}>
        {draw(scene)}
      </div>
      {children}
    </div>
  );
}
