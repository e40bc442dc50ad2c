// Blocking and reporting another player.

import type { ChatLine, Match, Player } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Cell, useCell } from '../app/cell.js';
import { useLoaded, useOneAtATime } from '../app/hooks.js';
import { notify } from '../app/notices.js';
import { client } from '../app/session.js';
import { text } from '../text/index.js';
import { Button, TextField } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';
import { Question } from '../ui/question.js';

const words = text.concern;

/** As far as this page has asked. The server withholds their lines from then on. */
export const blocked = new Cell<Player[]>([]);

export function useBlocked(): Player[] {
  useLoaded('blocked', async () => blocked.set(await client.safety.blocked()));
  return useCell(blocked);
}

export async function setBlock({ id, name }: Player, stands: boolean): Promise<void> {
  await client.safety.block(id, stands);
  blocked.set(await client.safety.blocked());
  notify(stands ? words.blocked({ name }) : words.unblocked({ name }));
}

interface Props {
  who: Player;
  match?: Match;
  line?: ChatLine;
}

export function ConcernButton(props: Props): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (props.who.id === client.player?.id) return null;
  const label = words.about({ name: props.who.name });
  return (
    <>
      <button class="concern" aria-label={label} title={label} onClick={() => setOpen(true)}>
        <Icon name="dots" />
      </button>
      {open && <Concern {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Concern({ who, match, line, onClose }: Props & { onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const run = useOneAtATime();
  const isBlocked = useBlocked().some(({ id }) => id === who.id);
  const note = typed.trim() || undefined;
  const report = (request: () => Promise<void>) => (): void =>
    run(() =>
      request()
        .then(() => notify(words.reported))
        .finally(onClose),
    );
  const inMatch = match && { match: match.id, player: who.id, line: line?.n, note };
  const reportChat = inMatch && report(() => client.safety.reportChat(inMatch));
  const reportName = report(() =>
    inMatch ? client.safety.reportNameIn(inMatch) : client.safety.reportName(who.id, note),
  );
  return (
    <Question words={words.about({ name: who.name })} onCancel={onClose}>
      {line && <blockquote>{line.text}</blockquote>}
      <Button onClick={() => run(() => setBlock(who, !isBlocked).finally(onClose))}>
        {isBlocked ? words.unblock : words.block}
      </Button>
      <p class="aside">{words.blockLead}</p>
      <TextField label={words.note} value={typed} onChange={setTyped} />
      {reportChat && (
        <Button onClick={reportChat}>{line ? words.reportLine : words.reportChat}</Button>
      )}
      <Button onClick={reportName}>{words.reportName}</Button>
    </Question>
  );
}
