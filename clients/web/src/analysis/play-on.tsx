import type { Frame, MatchTerms, Side } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useOneAtATime } from '../app/hooks.js';
import { go, links } from '../app/routes.js';
import { client } from '../app/session.js';
import { settings } from '../app/settings.js';
import { checkedClock } from '../home/clocks.js';
import { ClockChoice, LevelChoice } from '../home/terms.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import { Button, Select } from '../ui/controls.js';

/** Begins a match in the position that is shown. The visitor has the move, unless they choose. */
export function PlayOn({ rules, frame }: { rules: string; frame?: Frame }): JSX.Element {
  const [chosen, choose] = useState<Side>();
  const run = useOneAtATime();
  if (frame && !frame.turn) return <p>{text.analysis.playOn.over}</p>;

  const side = chosen ?? frame?.turn ?? 'white';
  const create = (more: Partial<MatchTerms>): void =>
    run(async () => {
      const clock = checkedClock(settings.value.clock);
      const match = await client.create({ rules, from: frame?.setup, side, clock, ...more });
      go(links.match(match.id));
    });
  const playBot = (): void => create({ bot: settings.value.level });
  return (
    <div class="play-on">
      <div class="terms">
        <Select
          label={text.terms.side}
          value={side}
          options={Object.entries(text.sides)}
          onChange={(value) => choose(SIDES.find((each) => each === value))}
        />
        <LevelChoice label={text.terms.level} />
        <ClockChoice />
      </div>
      <div class="row afterwards">
        <Button look="primary" icon="play" idle={!frame} onClick={playBot}>
          {text.start.bot}
        </Button>
        <Button icon="link" idle={!frame} onClick={() => create({})}>
          {text.start.friend}
        </Button>
      </div>
      <p class="aside">{text.analysis.playOn.note}</p>
    </div>
  );
}
