// A game's sizes: between the form's fields and a rule set's id.

import { LudusError, type GameEntry, type RuleSet } from '@ludus/client';
import { loadRuleSet } from '../app/catalogue.js';
import { text } from '../text/index.js';

/** What is typed for each parameter, by its symbol in the game's pattern. */
export type Sizes = Record<string, string>;

/** The sizes that an id names, whether or not the game has them. */
export function sizesIn(game: GameEntry, rules: string): Sizes {
  const numbers = rules.split(':').slice(1).join(' ').match(/\d+/g) ?? [];
  const named = game.parameters.slice(0, numbers.length);
  return Object.fromEntries(named.map(({ symbol }, index) => [symbol, numbers[index] ?? '']));
}

/** The rule set of these sizes. Rejects, in words for a player, if there is none. */
export async function loadSized(game: GameEntry, sizes: Sizes): Promise<RuleSet> {
  let rules = game.pattern ?? game.id;
  for (const { symbol, min, max, usual } of game.parameters) {
    const value = Number(sizes[symbol] ?? usual);
    if (!Number.isInteger(value) || value < min || value > max) {
      throw new Error(text.limits.range({ size: symbol, least: min, most: max }));
    }
    rules = rules.replace(symbol, String(value));
  }
  return loadRuleSet(rules).catch((error: unknown) => {
    // Each size is within its range, so they fail a bound that one sets for another.
    const bound = game.parameters.find(({ note }) => note);
    const refused = error instanceof LudusError && error.code === 'unknown_rules';
    throw refused && bound?.note ? new Error(text.limits.bound) : error;
  });
}
