import type { GameEntry } from '@ludus/client';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { grown, layOut } from './scene.js';
import { linesOf } from './surface.js';

/** A game's board in a few strokes, small enough for a list. */
export function Emblem({ game }: { game: GameEntry | undefined }): JSX.Element {
  return useMemo(() => {
    if (!game) return <span class="emblem" />;
    const scene = layOut(game.board);
    const { x, y, width, height } = grown(scene.slab, 20);
    const dots = game.board.places.map(scene.project).map((at) => `M${at.x} ${at.y}h0`);
    return (
      <svg
        class={`emblem ${game.kind}`}
        viewBox={`${x} ${y} ${width} ${height}`}
        aria-hidden="true"
      >
        <path class="strokes" d={linesOf(scene)} />
        <path d={dots.join('')} stroke-width={scene.look === 'pavement' ? 46 : 74} />
      </svg>
    );
  }, [game]);
}
