// What a tap means, given the moves that the server offers and the piece in hand.

import type { Position, Side } from '@ludus/client';
import { opponent } from '../sides.js';
import type { Role } from './marks.js';
import type { Spot } from './scene.js';
import { countsOf, type Gesture } from './steps.js';

export interface Choices {
  side: Side;
  position: Position;
  /** The legal steps. */
  single: Gesture[];
  /** The combined moves. */
  combined: Gesture[];
}

export type Meaning =
  | { kind: 'select'; spot: Spot | undefined }
  | { kind: 'play'; gesture: Gesture }
  | { kind: 'nothing' };

export function owns({ position, side }: Choices, spot: Spot): boolean {
  return (countsOf(position, side).get(spot) ?? 0) > 0;
}

/** The piece that the player picked, or else the only one that can move. */
export function selectionOf({ single }: Choices, picked: Spot | undefined): Spot | undefined {
  const sources = new Set(single.map(({ from }) => from));
  return picked ?? (sources.size === 1 ? single[0]?.from : undefined);
}

export function rolesOf(choices: Choices, selected: Spot | undefined): Map<Spot, Role> {
  const { position, side, single, combined } = choices;
  const roles = new Map<Spot, Role>();
  for (const { from } of single) {
    if (from && !selected) roles.set(from, 'movable');
  }
  for (const { from, to } of combined) {
    if (from === selected) roles.set(to, 'far');
  }
  for (const { from, to } of single) {
    if (position[opponent(side)].places[to] && from === selected) roles.set(to, 'victim');
    else if (!from) roles.set(to, 'vacant');
    else if (from === selected) roles.set(to, 'target');
  }
  if (selected) roles.set(selected, 'selected');
  return roles;
}

/** A tap that is no legal step is still played, since the server's refusal names the rule. */
export function meaningOf(choices: Choices, selected: Spot | undefined, spot: Spot): Meaning {
  if (choices.position.action !== 'move') return { kind: 'play', gesture: { to: spot } };
  if (spot === selected) return { kind: 'select', spot: undefined };
  const offered = selected !== undefined && rolesOf(choices, selected).has(spot);
  if (!offered && owns(choices, spot)) return { kind: 'select', spot };
  return selected ? { kind: 'play', gesture: { from: selected, to: spot } } : { kind: 'nothing' };
}
