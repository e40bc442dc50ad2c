// A match for a passing visitor, which is called off as they leave it.

import type { MatchTerms } from '@ludus/client';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLatest } from '../app/hooks.js';
import { client } from '../app/session.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Pending } from '../ui/pending.js';
import { botLevel } from './address.js';
import { Table } from './table.js';

export type Way = 'bot' | 'pair';

interface PlayProps {
  rules: string;
  way: Way;
  from?: string;
  facing?: boolean;
  onBack: () => void;
}

export function Play({ rules, way, from, facing, onBack }: PlayProps): JSX.Element {
  const [round, setRound] = useState(0);
  const seats: Partial<MatchTerms> =
    way === 'bot' ? { bot: botLevel(), side: 'white' } : { side: 'both' };
  const { id, error } = useFleetingMatch({ rules, from, ...seats }, round);
  const back = (
    <Button icon="previous" onClick={onBack}>
      {text.exhibit.back}
    </Button>
  );
  if (!id) return <Pending error={error}>{back}</Pending>;
  return (
    <Table
      key={id}
      id={id}
      facing={facing && way === 'pair'}
      actions={({ result }) => (
        <>
          {back}
          {result && (
            <Button look="primary" icon="again" onClick={() => setRound(round + 1)}>
              {text.exhibit.again}
            </Button>
          )}
        </>
      )}
    />
  );
}

function useFleetingMatch(terms: MatchTerms, round: number): { id?: string; error?: unknown } {
  const [made, setMade] = useState<{ round: number; id?: string; error?: unknown }>();
  const latest = useLatest(terms);
  useLayoutEffect(() => {
    const making = client.create({ ...latest.current, fleeting: true });
    making.then(
      ({ id }) => setMade({ round, id }),
      (error: unknown) => setMade({ round, error }),
    );
    // One that this does not reach ends by itself.
    return () =>
      void making.then(
        (match) => Promise.allSettled([match.abort(), match.unwatch()]),
        () => undefined,
      );
  }, [round, latest]);
  return made?.round === round ? made : {};
}

export function WayButtons({ onChoose }: { onChoose: (way: Way) => void }): JSX.Element {
  return (
    <>
      <Button look="primary" icon="play" onClick={() => onChoose('bot')}>
        {text.exhibit.bot}
      </Button>
      <Button icon="pair" onClick={() => onChoose('pair')}>
        {text.exhibit.pair}
      </Button>
    </>
  );
}
