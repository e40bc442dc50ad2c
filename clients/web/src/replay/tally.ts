import type { Dice, Side } from '@ludus/client';
import { SIDES, sideOf } from '../sides.js';
import type { Tally } from '../text/phrases.js';

/** Two-sided dice are counted by their total, and others die by die. */
function chancesOf({ count, faces }: Dice, blankRoll = 'r0'): Map<number, number> {
  const chances = new Map<number, number>();
  if (faces !== 2) {
    for (let face = 1; face <= faces; face++) chances.set(face, 1 / faces);
    return chances;
  }
  let ways = 1;
  for (let total = 0; total <= count; total++) {
    const value = total === 0 ? Number(blankRoll.slice(1)) : total;
    chances.set(value, (chances.get(value) ?? 0) + ways / 2 ** count);
    ways *= (count - total) / (total + 1);
  }
  return chances;
}

export function tallyRolls(
  steps: string[],
  sides: string,
  dice: Dice,
  blankRoll?: string,
): Tally[] {
  const values: Record<Side, number[]> = { white: [], black: [] };
  for (const [index, step] of steps.entries()) {
    if (/^r\d+$/.test(step)) values[sideOf(sides[index])].push(...[...step.slice(1)].map(Number));
  }
  const tallies = [...chancesOf(dice, blankRoll)].map(([value, chance]) => {
    const tally = { value, seen: { white: 0, black: 0 }, expected: { white: 0, black: 0 } };
    for (const side of SIDES) {
      tally.seen[side] = values[side].filter((each) => each === value).length;
      tally.expected[side] = values[side].length * chance;
    }
    return tally;
  });
  return tallies.sort((a, b) => a.value - b.value);
}
