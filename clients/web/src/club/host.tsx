// What only a club's host can do.

import type { ClubRoom, GameEntry } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useCell } from '../app/cell.js';
import { useOneAtATime } from '../app/hooks.js';
import { go, links } from '../app/routes.js';
import { changeSettings, settings } from '../app/settings.js';
import { checkedClock } from '../home/clocks.js';
import { loadSized, type Sizes } from '../home/sizes.js';
import { ClockChoice, GameChoice, LevelChoice, SizeChoice } from '../home/terms.js';
import { text } from '../text/index.js';
import { Button, Select, TextField, Toggle } from '../ui/controls.js';
import { Confirmed } from '../ui/question.js';
import { joinedIds, setJoined } from './membership.js';

export function RoundControls({
  room,
  games,
}: {
  room: ClubRoom;
  games: GameEntry[];
}): JSX.Element {
  const { roundGame, clock, level } = useCell(settings);
  const [sizes, setSizes] = useState<Sizes>({});
  const [system, setSystem] = useState('swiss');
  const [from, setFrom] = useState('');
  const run = useOneAtATime();
  const game = games.find(({ id }) => id === roundGame) ?? games[0];
  const { members, round } = room.state;
  const free = members.filter(({ present, match }) => present && !match).length;
  const busy = members.filter(({ match }) => match).length;
  const choose = (id: string): void => {
    setSizes({});
    changeSettings({ roundGame: id });
  };
  const start = async (chosen: GameEntry): Promise<void> => {
    const { rules } = await loadSized(chosen, sizes);
    await room.startRound({
      rules,
      clock: checkedClock(clock),
      bot: level,
      system: system === 'round_robin' ? system : undefined,
      from: from.trim() || undefined,
    });
  };
  return (
    <section class="panel controls" aria-label={text.club.next}>
      <h2>{text.club.next}</h2>
      <div class="terms">
        <GameChoice games={games} value={game?.id ?? ''} onChange={choose} />
        {game && <SizeChoice game={game} values={sizes} onChange={setSizes} />}
        <ClockChoice />
        <LevelChoice label={text.club.bot} />
      </div>
      <details>
        <summary>{text.club.moreTerms}</summary>
        <div class="terms">
          <Select
            label={text.club.pairing}
            value={system}
            options={Object.entries(text.club.systems)}
            onChange={setSystem}
          />
          <TextField label={text.club.setup} value={from} onChange={setFrom} />
        </div>
        <p class="aside">{text.club.setupLead}</p>
      </details>
      <Toggle
        label={text.club.playToo}
        value={useCell(joinedIds).includes(room.id)}
        onChange={(on) => setJoined(room.id, on)}
      />
      <div class="row">
        <Button
          look="primary"
          icon="play"
          idle={free === 0}
          onClick={() => game && run(() => start(game))}
        >
          {text.club.start({ round: round + 1 })}
        </Button>
        {busy > 0 && (
          <Confirmed
            question={text.club.reallyEnd}
            answer={text.club.end}
            onConfirm={() => room.endRound()}
          >
            {text.club.end}
          </Confirmed>
        )}
        <span class="aside">{text.club.pairs({ free, busy, left: free > 0 ? busy : 0 })}</span>
      </div>
    </section>
  );
}

export function CloseClub({ room }: { room: ClubRoom }): JSX.Element {
  const close = (): Promise<void> => room.close().then(() => go(links.clubs));
  return (
    <Confirmed
      look="quiet"
      icon="cross"
      question={text.club.reallyClose}
      answer={text.club.close}
      onConfirm={close}
    >
      {text.club.close}
    </Confirmed>
  );
}
