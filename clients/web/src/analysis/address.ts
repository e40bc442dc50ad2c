// Reads what app/analysis-query.ts writes. Whether the steps are legal is the server's to say.

import type { Result, TreeNode } from '@ludus/client';
import type { Shared } from '../app/analysis-query.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';

const words = text.analysis;

type Read = (name: string) => string | undefined;

function readNode(word: string, index: number, read: Read): TreeNode {
  const [, after = index, step] = /^(?:(\d+)_)?([a-z\d-]+)$/.exec(word.toLowerCase()) ?? [];
  if (!step || Number(after) > index) throw new Error(words.brokenLink({ step: index + 1 }));
  return {
    step,
    parent: Number(after) > 0 ? Number(after) - 1 : undefined,
    comment: read(`note${index + 1}`),
    before: read(`intro${index + 1}`),
    glyphs: read(`marks${index + 1}`)
      ?.match(/\d+/g)
      ?.map(Number),
  };
}

function readResult(text = ''): Result | undefined {
  const [word, reason] = text.split('.');
  const winner = SIDES.find((side) => side === word);
  if (!reason) return undefined;
  if (winner) return { outcome: 'win', winner, reason };
  return word === 'draw' || word === 'void' ? { outcome: word, winner: null, reason } : undefined;
}

function readTag(text: string): { name: string; value: string } {
  const [name = '', ...rest] = text.split(' ');
  return { name, value: rest.join(' ') };
}

export function readQuery(text: string): Shared {
  const query = new URLSearchParams(text);
  const values = new Map(query);
  const read: Read = (name) => values.get(name) || undefined;
  const steps = read('steps')?.split(/[., ]/) ?? [];
  const at = parseInt(read('at') ?? '', 10);
  return {
    from: read('from'),
    tree: {
      comment: read('note0'),
      nodes: steps.map((word, index) => readNode(word, index, read)),
    },
    at: at >= 0 && at <= steps.length ? at : steps.length,
    near: SIDES.find((side) => side === read('near')),
    names: { white: read('white'), black: read('black') },
    result: readResult(read('result')),
    tags: query.getAll('tag').map(readTag),
  };
}
