import type { ClubSettings, NamePolicy } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useChange } from '../app/hooks.js';
import { attempt } from '../app/notices.js';
import { text } from '../text/index.js';
import { Button, Select, Toggle } from '../ui/controls.js';
import { Confirmed, Question } from '../ui/question.js';
import type { Props } from './props.js';

const SWITCHES = ['chat', 'hints', 'analysis'] as const;

export function Settings(props: Props): JSX.Element {
  const { room, classroom } = props;
  // The club's news comes in batches, so a choice is shown before it is confirmed.
  const [wanted, setWanted] = useState<ClubSettings>({});
  const [asksToDeal, setAsksToDeal] = useState(false);
  useChange(classroom, () => setWanted({}));
  const shown = { ...classroom, ...wanted };
  const set = (change: ClubSettings): void => {
    setAsksToDeal(false);
    setWanted({ ...wanted, ...change });
    attempt(room.set(change));
  };
  const chooseNames = (names: string): void =>
    names === 'roman' && room.state.members.length > 0
      ? setAsksToDeal(true)
      : set({ names: names as NamePolicy });
  return (
    <>
      <div class="column">
        <section class="panel">
          <h2>{text.teach.door}</h2>
          <div class="row spread">
            <b class="code" translate={false}>
              {classroom.code}
            </b>
            <Confirmed
              question={text.teach.reallyNewCode}
              answer={text.teach.newCode}
              onConfirm={() => room.renewCode('door')}
            >
              {text.teach.newCode}
            </Confirmed>
          </div>
          <Toggle
            label={text.teach.lock}
            value={shown.locked}
            onChange={(locked) => set({ locked })}
          />
          <Select
            label={text.teach.policy}
            value={shown.names}
            options={Object.entries(text.teach.policies)}
            onChange={chooseNames}
          />
          {asksToDeal && (
            <Question words={text.teach.reallyDeal} onCancel={() => setAsksToDeal(false)}>
              <Button look="primary" onClick={() => set({ names: 'roman' })}>
                {text.teach.deal}
              </Button>
            </Question>
          )}
        </section>
        <section class="panel">
          <h2>{text.teach.allowed}</h2>
          {SWITCHES.map((name) => (
            <Toggle
              key={name}
              label={text.teach.switches[name]}
              value={shown[name]}
              onChange={(on) => set({ [name]: on })}
            />
          ))}
          <Toggle
            label={text.club.admitsBots}
            value={shown.bots ?? false}
            onChange={(bots) => set({ bots })}
          />
        </section>
      </div>
      <div class="column">
        <Hosts {...props} />
      </div>
    </>
  );
}

function Hosts({ room, classroom: { hosts }, desk }: Props): JSX.Element {
  return (
    <section class="panel" aria-label={text.teach.hosts}>
      <h2>{text.teach.hosts}</h2>
      <ul class="roll">
        {hosts.map(({ id, name }) => (
          <li key={id}>
            <span>
              <bdi>{name}</bdi>
            </span>
            {hosts.length > 1 && (
              <Confirmed
                look="quiet"
                icon="cross"
                label={text.teach.dismissWho({ name })}
                question={text.teach.reallyDismiss({ name })}
                answer={text.teach.dismiss}
                onConfirm={() => room.setHost(id, false)}
              />
            )}
          </li>
        ))}
      </ul>
      <p class="aside">{text.teach.keyLead}</p>
      {/* Folded, since this screen may be on the projector. */}
      <details class="key">
        <summary>{text.teach.showKey}</summary>
        <p class="code" translate={false}>
          {desk.key}
        </p>
        <Confirmed
          question={text.teach.reallyNewKey}
          answer={text.teach.newKey}
          onConfirm={() => room.renewCode('key')}
        >
          {text.teach.newKey}
        </Confirmed>
      </details>
    </section>
  );
}
