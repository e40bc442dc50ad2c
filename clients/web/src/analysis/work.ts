// All that is on the analysis board, and how it gets there from a link.

import { LudusError, type GameTree, type Side } from '@ludus/client';
import { lineOf, type Heading, type Shared } from '../app/analysis-query.js';
import { clauseOf } from '../app/notices.js';
import { client } from '../app/session.js';
import { sideOf } from '../sides.js';
import { text } from '../text/index.js';
import { BARE, endOf, flatten, overlaid, ROOT, type Tree } from './tree.js';

const words = text.analysis;

const REFUSALS = ['illegal_move', 'bad_setup', 'bad_request'];

export interface Work {
  rules: string;
  /** The setup at the tree's root, unless that is the usual start. */
  from?: string;
  tree: Tree;
  /** The node that is shown. */
  cursor: number;
  near: Side;
  /** Of the game that was opened. Its result holds while the main line ends at the node `end`. */
  opened?: Heading & { end: number };
}

export function freshWork({ rules, near }: Work, from?: string): Work {
  return { rules, from, tree: BARE, cursor: ROOT, near };
}

export function sharedOf({ from, tree, cursor, near, opened }: Work): Shared {
  const { flat, numbers } = flatten(tree);
  return {
    from,
    tree: flat,
    at: numbers.get(cursor) ?? 0,
    near,
    names: opened?.names,
    tags: opened?.tags,
    result: opened?.end === endOf(tree, ROOT) ? opened.result : undefined,
  };
}

/** The same steps, with who took each. Rejects with the rule if one is not legal. */
async function withSides(rules: string, { from, tree }: Shared): Promise<GameTree> {
  const nodes = tree.nodes.map(({ step, parent }) => ({ step, parent }));
  if (nodes.some(({ parent = -1 }, index) => parent !== index - 1)) {
    const record = await client.api.writeRecord({ rules, from, tree: { nodes } });
    return (await client.api.positions({ record, since: nodes.length })).tree ?? { nodes };
  }
  const steps = nodes.map(({ step }) => step);
  const { sides } = await client.api.positions({ rules, from, steps, since: steps.length });
  const line = lineOf(steps).nodes;
  return { nodes: line.map((node, index) => ({ ...node, side: sideOf(sides[index]) })) };
}

/** A server that is away is asked again, so only its refusals are put in other words. */
function blameLink(error: unknown): never {
  const refused = error instanceof LudusError && REFUSALS.includes(error.code);
  throw refused ? new Error(words.refusedLink({ reason: clauseOf(error) })) : error;
}

export async function openWork(rules: string, shared: Shared): Promise<Work> {
  const { from, at, near = 'white', names, result, tags } = shared;
  const checked = overlaid(BARE, await withSides(rules, shared).catch(blameLink)).tree;
  const { tree, ids } = overlaid(checked, shared.tree);
  const opened = { names, result, tags, end: endOf(tree, ROOT) };
  return { rules, from, tree, cursor: ids[at] ?? ROOT, near, opened };
}
