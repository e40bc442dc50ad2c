// The words of the printed sheets.

import { all } from './phrases.js';

export const paper = {
  title: (game: string) => `${game} on paper`,
  lead: 'It fits A4 and Letter. Print it at full size, on one side.',
  print: 'Print',
  sheets: 'Board and rules',
  puzzles: 'Puzzles',
  others: 'Other puzzles',
  way: 'The arrows show White’s way.',
  pieces: 'Pieces to cut out',
  coins: 'Coins do as well: heads for one player, tails for the other. So do buttons or beans.',
  bound: 'Turn a bound piece over, or lay a scrap of paper on it.',
  noDice: 'If you have no dice',
  toss: (count: number) =>
    `Toss ${count} coins, and count the heads. Each head is a die that shows its mark.`,
  draw: (count: number) =>
    `Cut out these slips, and put them in a cup. Draw ${count} times without looking, and put the slip back each time.`,
  online: 'Play it online',
  name: 'Name:',
  answer: 'Your move:',
  answers: (game: string) => `${game}: the answers`,
  worksheet: (game: string) => `${game}: puzzles`,
  alsoRight: (steps: string[]) => `You could also begin with ${all(steps)}.`,
  none: 'This game has no puzzles that fit on paper.',
};
