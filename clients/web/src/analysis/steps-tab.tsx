import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { text } from '../text/index.js';
import { Button, LineForm } from '../ui/controls.js';
import { Icon, type IconName } from '../ui/icon.js';
import type { Bench } from './bench.js';
import { branchOf, nodeOf, ROOT } from './tree.js';
import { Variations } from './variations.js';

const words = text.analysis.steps;
const COMMENT_LENGTH = 2000;

/** What can be opened under the tree. */
export type Field = 'comment' | 'typing';

interface TabProps {
  bench: Bench;
  field?: Field;
  open: (field?: Field) => void;
  playText: (typed: string) => Promise<void>;
}

export function StepsTab({ bench, field, open, playText }: TabProps): JSX.Element {
  const { tree, cursor } = bench.work;
  const tools = useRef<HTMLDivElement>(null);
  const fields = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    fields.current?.querySelector<HTMLElement>('input, textarea:last-child')?.focus();
  }, [field]);
  const close = (): void => {
    tools.current?.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    open(undefined);
  };
  const opener = (own: Field, icon: IconName): JSX.Element => (
    <button
      class="button quiet"
      aria-expanded={own === field}
      onClick={() => open(own === field ? undefined : own)}
    >
      <Icon name={icon} />
      {words[own]}
    </button>
  );
  return (
    <>
      <Variations bench={bench} />
      <div ref={tools} class="tools">
        {opener('comment', 'speech')}
        <Button look="quiet" icon="up" idle={!branchOf(tree, cursor)} onClick={bench.promote}>
          {words.promote}
        </Button>
        <Button look="quiet" icon="bin" idle={cursor === ROOT} onClick={bench.remove}>
          {words.remove}
        </Button>
        {opener('typing', 'plus')}
      </div>
      {field && (
        <div ref={fields} class="writing" onKeyDown={({ key }) => key === 'Escape' && close()}>
          {field === 'comment' ? (
            <CommentFields bench={bench} />
          ) : (
            <LineForm compact label={words.type} action={text.steps.play} onSubmit={playText} />
          )}
        </div>
      )}
    </>
  );
}

/** A comment before a step can only come from a record, but can be changed like any other. */
function CommentFields({ bench }: { bench: Bench }): JSX.Element {
  const node = nodeOf(bench.work.tree, bench.work.cursor);
  const field = (name: 'before' | 'comment', label: string): JSX.Element => (
    <textarea
      key={name}
      rows={2}
      dir="auto"
      maxLength={COMMENT_LENGTH}
      aria-label={label}
      placeholder={label}
      value={node[name] ?? ''}
      onInput={({ currentTarget }) => bench.comment({ [name]: currentTarget.value })}
    />
  );
  return (
    <>
      {node.before !== undefined && field('before', words.commentBefore({ step: node.step }))}
      {field(
        'comment',
        node.step
          ? text.analysis.steps.commentOn({ step: node.step })
          : text.analysis.steps.commentOnStart,
      )}
    </>
  );
}
