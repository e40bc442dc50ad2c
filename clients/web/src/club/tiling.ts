export interface Tiling {
  columns: number;
  rows: number;
}

/** The grid in which `count` tiles are largest. Both ratios are of width to height. */
export function tile(count: number, tileRatio: number, roomRatio: number): Tiling {
  const heightIn = ({ columns, rows }: Tiling): number =>
    Math.min(1 / rows, roomRatio / columns / tileRatio);
  let best = { columns: 1, rows: count };
  for (let columns = 2; columns <= count; columns++) {
    const grid = { columns, rows: Math.ceil(count / columns) };
    if (heightIn(grid) > heightIn(best)) best = grid;
  }
  return best;
}
