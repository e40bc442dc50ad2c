// Two made-up languages, which show text that bypasses the catalogue, and layouts that break.

import type { Part } from '../../src/text/format.js';

const ACCENTED = 'àƀçďéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž';
const HEBREW = 'אבגדהוזחטיכלמנסעפצקרשתךםןף';

export interface MadeUp {
  tag: string;
  direction: string;
  change: (words: string) => string;
}

function respell(words: string, alphabet: string): string {
  return words.replace(/[a-z]/gi, (letter) => alphabet.charAt(parseInt(letter, 36) - 10));
}

export const MADE_UP: MadeUp[] = [
  {
    tag: 'en-XA',
    direction: 'ltr',
    change: (words) => respell(words.replace(/[aeiou]/g, '$&$&'), ACCENTED),
  },
  { tag: 'ar-XB', direction: 'rtl', change: (words) => respell(words, HEBREW) },
];

export function changeParts(parts: Part[], change: MadeUp['change']): Part[] {
  return parts.map((part): Part => {
    if (typeof part === 'string') return change(part);
    if (part.length < 3) return part;
    const options = Object.entries(part[2] ?? {}).map(([key, each]): [string, Part[]] => [
      key,
      changeParts(each, change),
    ]);
    return [part[0], part[1] === 'plural' ? 'plural' : 'select', Object.fromEntries(options)];
  });
}

/** Leaves Markdown's code and links as they are. */
export function changeProse(prose: string, change: MadeUp['change']): string {
  return prose
    .split(/(```[^]*?```|`.*?`|<http.*?>)/)
    .map((piece, index) => (index % 2 ? piece : change(piece)))
    .join('');
}
