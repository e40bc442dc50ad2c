import type { Order } from '@ludus/client';
import { createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { useOneAtATime } from '../app/hooks.js';
import { notify } from '../app/notices.js';
import { client } from '../app/session.js';
import { Button, NumberField, TextField } from '../ui/controls.js';
import { Question } from '../ui/question.js';
import { text } from '../text/index.js';

const words = text.moderation;

const MINUTES_A_DAY = 1440;

/** Loads the list again. */
export const Refresh = createContext<() => void>(() => undefined);

interface Props extends Pick<Order, 'subject' | 'line' | 'author'> {
  measure: keyof typeof words.measures;
  /** Whom or what it concerns, in words. */
  about: string;
}

/** A button that asks before it takes a measure. */
export function Measure(props: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{words.measures[props.measure]}</Button>
      {asking && <Details {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

function Details({ about, onClose, ...order }: Props & { onClose: () => void }): JSX.Element {
  const [name, setName] = useState('');
  const [minutes, setMinutes] = useState(String(MINUTES_A_DAY));
  const [note, setNote] = useState('');
  const refresh = useContext(Refresh);
  const run = useOneAtATime();
  const take = async (): Promise<void> => {
    const details = {
      name: name.trim() || undefined,
      note: note.trim() || undefined,
      minutes: Number(minutes),
    };
    await client.api.moderate({ ...order, ...details }, client.token).finally(onClose);
    notify(words.done);
    refresh();
  };
  return (
    <Question words={words.measures[order.measure]} onCancel={onClose}>
      <blockquote>{about}</blockquote>
      {order.measure === 'rename' && (
        <TextField label={words.name} value={name} onChange={setName} />
      )}
      {order.measure === 'silence' && (
        <NumberField
          label={words.minutes}
          min={0}
          max={365 * MINUTES_A_DAY}
          value={minutes}
          onChange={setMinutes}
        />
      )}
      <TextField label={words.note} value={note} onChange={setNote} />
      <Button look="primary" onClick={() => run(take)}>
        {words.measures[order.measure]}
      </Button>
    </Question>
  );
}
