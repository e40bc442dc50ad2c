import type { Catalogue, GameEntry, PuzzleSets, RuleSet } from '@ludus/client';
import * as phrase from '../text/phrases.js';
import { useLoaded, type Loaded } from './hooks.js';
import { once } from './once.js';
import { client } from './session.js';

export function loadRuleSet(rules: string): Promise<RuleSet> {
  return once(`rules ${rules}`, () => client.api.ruleSet(rules));
}

export function useRuleSet(rules: string | undefined): Loaded<RuleSet> {
  return useLoaded(rules, () => loadRuleSet(rules ?? ''));
}

export function useCatalogue(): Loaded<Catalogue> {
  return useLoaded('games', () => once('games', () => client.api.games()));
}

export function useGames(): Loaded<GameEntry[]> {
  const { value, error } = useCatalogue();
  return { value: value?.games, error };
}

export function usePuzzleSets(): Loaded<PuzzleSets> {
  return useLoaded('puzzles', () => client.api.puzzleSets());
}

export function gameOf(rules: string, games: GameEntry[]): GameEntry | undefined {
  return games.find(({ id }) => id === rules.split(':')[0]);
}

/** A rule set's name, with its parameters where it has any. */
export function titleOf(rules: string, games: GameEntry[]): string {
  const name = gameOf(rules, games)?.name;
  return name ? phrase.ruleSet(name, rules.split(':').slice(1)) : rules;
}
