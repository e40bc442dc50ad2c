import type { AccountKind, Strength } from '@ludus/client';
import type { JSX } from 'preact';
import { useCell } from '../app/cell.js';
import { useOneAtATime } from '../app/hooks.js';
import { player, rename } from '../app/session.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Button, LineForm } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';
import { closeNameQuestion } from './name-question.js';

/** Follows a name. It is a picture or a filled label, which no name's text can imitate. */
export function AccountMark({ kind }: { kind: AccountKind | undefined }): JSX.Element | null {
  if (!kind) return null;
  if (kind === 'bot') return <span class="badge bot">{text.account.bot}</span>;
  return (
    <span
      class="seal"
      role="img"
      aria-label={text.account.registered}
      title={text.account.registered}
    >
      <Icon name="tick" />
    </span>
  );
}

export function RatingFigure({ strength }: { strength: Strength }): JSX.Element {
  const { change } = strength;
  return (
    <span class="rating">
      {phrase.rating(strength)}
      {change !== undefined && <b class={change < 0 ? 'down' : 'up'}> {phrase.change(change)}</b>}
    </span>
  );
}

/** A way in that first lets a guest choose a name. An account's name is fixed. */
export function NamedEntry({
  action,
  onEnter,
}: {
  action: string;
  onEnter: () => unknown;
}): JSX.Element {
  const me = useCell(player);
  const run = useOneAtATime();
  const enter = async (name = me?.name): Promise<void> => {
    if (name && name !== me?.name) await rename(name);
    closeNameQuestion();
    await onEnter();
  };
  return me?.account ? (
    <Button look="primary" onClick={() => run(enter)}>
      {action}
    </Button>
  ) : (
    <LineForm primary label={text.you.name} initial={me?.name} action={action} onSubmit={enter} />
  );
}
