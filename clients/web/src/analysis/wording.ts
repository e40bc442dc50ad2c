// An analysis in words. `white` is white's expected score, from 0 to 1.

import type { Pieces, Side } from '@ludus/client';
import { locales, text } from '../text/index.js';

const words = text.analysis;
const GLYPHS = ['', '!', '?', '!!', '??', '!?', '?!'];

/** Only a proof reads as 0% or 100%. */
export function percent(chance: number, exact: boolean): string {
  const proved = exact && (chance === 0 || chance === 1);
  return (proved ? chance : Math.min(0.99, Math.max(0.01, chance))).toLocaleString(locales, {
    style: 'percent',
  });
}

export function verdict(white: number, exact: boolean): string {
  const { verdicts } = words.engine;
  const side = white > 0.5 ? 'white' : 'black';
  const lead = Math.max(white, 1 - white);
  if (exact && lead === 1) return verdicts.proved({ side });
  if (lead < 0.55) return exact && lead === 0.5 ? verdicts.drawn : verdicts.even;
  if (lead < 0.7) return verdicts.slight({ side });
  return lead < 0.9 ? verdicts.clear({ side }) : verdicts.winning({ side });
}

export function chances(white: number, exact: boolean): string {
  return words.engine.chances({
    forWhite: percent(white, exact),
    forBlack: percent(1 - white, exact),
    exact,
  });
}

export function spoken(white: number, exact: boolean, advice?: string): string {
  const best = advice ? ` ${words.engine.advice({ advice })}` : '';
  return `${verdict(white, exact)}. ${chances(white, exact)}${best}`;
}

export function reserve(side: Side, { hand, hit, off }: Pieces, race: boolean): string {
  const told = words.share.reserve;
  const parts = [
    hand > 0 && (race ? told.toEnter : told.inHand)({ count: hand }),
    hit > 0 && told.hit({ count: hit }),
    off > 0 && (race ? told.home : told.lost)({ count: off }),
  ].filter(Boolean);
  return parts.length > 0 ? told.of({ side, parts: parts.join(', ') }) : '';
}

export function facts({ white, black }: Partial<Record<Side, string>> = {}): string {
  return white && black ? words.between({ white, black }) : words.facts;
}

export const round = (number: number, side: Side): string =>
  `${number}${side === 'white' ? '.' : '…'}`;
export const glyph = (number: number): string => GLYPHS[number] ?? ` $${number}`;
