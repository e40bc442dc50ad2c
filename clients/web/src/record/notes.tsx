import type { GameTree } from '@ludus/client';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { text } from '../text/index.js';

interface Note {
  comment?: string;
  /** The steps that variations play instead of this one. */
  others: string[];
}

/** One for each ply of the main line. */
function notesOf({ comment, nodes }: GameTree): Note[] {
  const notes: Note[] = [{ comment, others: [] }];
  const plies = new Map<number | undefined, number>([[undefined, 0]]);
  for (const [index, node] of nodes.entries()) {
    const before = plies.get(node.parent);
    if (before === undefined) continue;
    const note = notes[before + 1];
    if (note) {
      note.others.push(node.step);
    } else {
      plies.set(index, before + 1);
      notes.push({ comment: node.comment, others: [] });
    }
  }
  return notes;
}

/** What the record says of the step that is shown. */
export function Notes({ tree, ply }: { tree: GameTree; ply: number }): JSX.Element {
  const { comment, others = [] } = useMemo(() => notesOf(tree), [tree])[ply] ?? {};
  return (
    <div class="record-notes" aria-live="polite" tabIndex={comment ? 0 : undefined}>
      {comment && <p dir="auto">{comment}</p>}
      {others.length > 0 && (
        <p class="aside">{text.record.instead({ steps: others, count: others.length })}</p>
      )}
    </div>
  );
}
