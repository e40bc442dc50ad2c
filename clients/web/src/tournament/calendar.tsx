// All tournaments, and the form that announces one.

import type { GameEntry } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useGames } from '../app/catalogue.js';
import { useCell } from '../app/cell.js';
import { useLoaded, useTitle } from '../app/hooks.js';
import { go, links } from '../app/routes.js';
import { client, player } from '../app/session.js';
import { parseClock } from '../home/clocks.js';
import { loadSized, type Sizes } from '../home/sizes.js';
import { GameChoice, SizeChoice } from '../home/terms.js';
import { TournamentList } from '../home/tournaments.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { NumberField, Select, TextField, Toggle } from '../ui/controls.js';
import { Form } from '../ui/form.js';
import { Pending } from '../ui/pending.js';

const words = text.tournament;
const MINUTE_MS = 60_000;
const CLOCKS = ['1+0', '3+2', '5+3', '10+5', '15+10', '30+20'];
const LENGTHS = {
  arena: { label: words.minutes, usual: '30', max: 360 },
  swiss: { label: words.rounds, usual: '5', max: 20 },
};

export function Calendar(): JSX.Element {
  const { value: list, error } = useLoaded('tournaments', () => client.api.tournaments());
  const games = useGames().value;
  const hasAccount = useCell(player)?.account;
  useTitle(words.title);
  if (!list || !games) return <Pending error={error} />;
  return (
    <div class="page slim">
      <h1>{words.title}</h1>
      <h2>{words.coming}</h2>
      {list.coming.length > 0 ? (
        <TournamentList tournaments={list.coming} games={games} />
      ) : (
        <p>{words.none}</p>
      )}
      <section class="panel">
        <h2>{words.announce}</h2>
        {hasAccount ? (
          <Announcement games={games} />
        ) : (
          <p>
            {words.organiserNeedsAccount} <a href={links.you}>{words.signIn}</a>
          </p>
        )}
      </section>
      {list.past.length > 0 && <h2>{words.past}</h2>}
      <TournamentList tournaments={list.past} games={games} />
    </div>
  );
}

/** As a field for a date and a time holds it. */
function localTime(ms: number): string {
  const local = new Date(ms - new Date(ms).getTimezoneOffset() * MINUTE_MS);
  return local.toISOString().slice(0, 'yyyy-mm-ddThh:mm'.length);
}

function Announcement({ games }: { games: GameEntry[] }): JSX.Element {
  const [name, setName] = useState('');
  const [system, setSystem] = useState<keyof typeof LENGTHS>('arena');
  const [length, setLength] = useState<string>();
  const [id, setId] = useState(games[0]?.id ?? '');
  const [sizes, setSizes] = useState<Sizes>({});
  const [clock, setClock] = useState('3+2');
  const [start, setStart] = useState(localTime(Date.now() + 15 * MINUTE_MS));
  const [rated, setRated] = useState(false);
  const [bots, setBots] = useState(false);
  const game = games.find((each) => each.id === id);
  const { label, usual, max } = LENGTHS[system];
  const announce = async (): Promise<void> => {
    const startsAt = new Date(start).getTime();
    const control = parseClock(clock);
    if (!(startsAt > Date.now() - MINUTE_MS)) throw new Error(words.pastStart);
    if (!game || !control) return;
    const club = await client.announce({
      name: name.trim(),
      system,
      rules: (await loadSized(game, sizes)).rules,
      clock: control,
      starts_at: startsAt,
      [system === 'arena' ? 'minutes' : 'rounds']: Number(length ?? usual),
      rated: rated && game.rated,
      bots,
    });
    go(links.club(club));
  };
  const chooseSystem = (value: string): void => {
    setSystem(value === 'swiss' ? value : 'arena');
    setLength(undefined);
  };
  const chooseGame = (value: string): void => {
    setId(value);
    setSizes({});
  };
  return (
    <Form action={words.announce} onSubmit={announce}>
      <TextField label={words.name} value={name} onChange={setName} />
      <div class="terms">
        <GameChoice games={games} value={id} onChange={chooseGame} />
        {game && <SizeChoice game={game} values={sizes} onChange={setSizes} />}
        <Select
          label={text.terms.clock}
          value={clock}
          options={CLOCKS.map((each) => [each, phrase.clock(parseClock(each))])}
          onChange={setClock}
        />
      </div>
      <div class="terms">
        <Select
          label={words.system}
          value={system}
          options={Object.entries(words.systems)}
          onChange={chooseSystem}
        />
        <NumberField label={label} min={1} max={max} value={length ?? usual} onChange={setLength} />
      </div>
      <TextField type="datetime-local" label={words.start} value={start} onChange={setStart} />
      {game?.rated && <Toggle label={words.rated} value={rated} onChange={setRated} />}
      <Toggle label={text.club.admitsBots} value={bots} onChange={setBots} />
    </Form>
  );
}
