import type { JSX } from 'preact';

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  wheel: `${circle(12, 12, 10)}M12 2v20M2 12h20M5 5l14 14M19 5 5 19`,
  person: `${circle(12, 8, 4)}M4 21c0-8 16-8 16 0`,
  pair: `${circle(8, 8, 3)}${circle(17, 9, 2.5)}M2 20c0-8 12-8 12 0M16 15c4-1 6 2 6 5`,
  link: 'M9 15l6-6M11 6l1-1a4.5 4.5 0 0 1 7 7l-1 1M13 18l-1 1a4.5 4.5 0 0 1-7-7l1-1',
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5 21 21`,
  play: 'M7 4l13 8-13 8z',
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${circle(12, 12, 2.5)}`,
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  equal: 'M5 9h14M5 15h14',
  lamp: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  cross: 'M6 6l12 12M18 6 6 18',
  tick: 'M4 13l5 5L20 7',
  again: 'M20 4v5h-5M20 9a8.5 8.5 0 1 0 0 6',
  download: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  grid: 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  book: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
  speech: 'M4 4h16v12H10l-4 4v-4H4z',
  branch: `${circle(6, 19, 2)}${circle(6, 5, 2)}${circle(18, 7, 2)}M6 17V7M18 9c0 6-12 2-12 8`,
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  up: 'M12 20V4M6 10l6-6 6 6',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  bell: 'M4 18h16c-4-4 0-14-8-14S8 14 4 18M10 21h4',
  dots: `${circle(5, 12, 0.8)}${circle(12, 12, 0.8)}${circle(19, 12, 0.8)}`,
  minus: 'M5 12h14',
  plus: 'M5 12h14M12 5v14',
  first: 'M6 5v14M18 5l-7 7 7 7',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
