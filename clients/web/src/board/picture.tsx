import type { Board as Geometry, Pieces, Position, Side } from '@ludus/client';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board } from './board.js';
import { layOut } from './scene.js';

const MOST_PIECES = 18;

/** Pieces strewn over a board, the same for the same seed. No game need ever reach it. */
function strew({ places, layout }: Geometry, seed: number): Position {
  const noPieces = (): Pieces => ({ places: {}, hand: 0, hit: 0, off: 0 });
  const position: Position = { white: noPieces(), black: noPieces(), action: 'move', dice: [] };
  const lot = (index: number): number => Math.sin(seed + index * index * 12.9898);
  const chosen = places
    .map((place, index) => ({ place, lot: lot(index) }))
    .filter(({ place }) => place.mark !== 'rosette')
    .sort((a, b) => a.lot - b.lot)
    .slice(0, Math.min(MOST_PIECES, Math.ceil(places.length * 0.18) * 2));
  for (const [index, { place }] of chosen.entries()) {
    const side: Side =
      (index % 2 === 0 && place.names.white) || !place.names.black ? 'white' : 'black';
    position[side].places[place.id] = layout === 'rows' ? 1 + (index % 3) : 1;
  }
  return position;
}

/** A board as decoration. */
export function Picture({ board, name }: { board: Geometry; name: string }): JSX.Element {
  return useMemo(
    () => <Board scene={layOut(board)} position={strew(board, name.length)} />,
    [board, name],
  );
}
