import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { setBlock, useBlocked } from '../account/concern.js';
import { AccountPanel, GuestPanel } from '../account/panels.js';
import { useCell } from '../app/cell.js';
import { useOneAtATime, useTitle } from '../app/hooks.js';
import { notify } from '../app/notices.js';
import { pushState, turnPushOff, turnPushOn } from '../app/push.js';
import { links } from '../app/routes.js';
import { adoptIdentity, client, player, rename } from '../app/session.js';
import { changeSettings, settings } from '../app/settings.js';
import { text } from '../text/index.js';
import { Button, LineForm, Select, Toggle } from '../ui/controls.js';
import { Option } from '../ui/option.js';
import { Pending } from '../ui/pending.js';
import { LanguageChoice } from '../ui/language-choice.js';

export function YouPage(): JSX.Element {
  const me = useCell(player);
  const { theme } = useCell(settings);
  useTitle(text.you.title);
  if (!me) return <Pending />;
  return (
    <div class="page slim you">
      <h1>{text.you.title}</h1>
      {me.account ? <AccountPanel me={me} /> : <GuestName name={me.name} />}
      {!me.account && <GuestPanel me={me} />}
      <section class="panel">
        <h2>{text.you.here}</h2>
        <LanguageChoice />
        <Select
          label={text.you.theme}
          value={theme}
          options={Object.entries(text.you.themes)}
          onChange={(chosen) => changeSettings({ theme: chosen })}
        />
        <Option name="sound" />
        <Option name="autoRoll" />
        <PushOption />
      </section>
      <Blocked />
      {client.welcome?.moderator && (
        <a class="button" href={links.moderation}>
          {text.nav.moderation}
        </a>
      )}
      {!me.account && (
        <section class="panel">
          <h2>{text.you.elsewhere}</h2>
          <TransferCode />
          <hr />
          <LineForm label={text.you.haveCode} action={text.you.useCode} onSubmit={adoptIdentity} />
          <p class="aside">{text.you.replaces({ name: me.name })}</p>
        </section>
      )}
      <div class="colophon aside">
        <a href={links.about}>{text.nav.about}</a>
        <a href={links.licences} target="_blank">
          {text.you.licences}
        </a>
      </div>
    </div>
  );
}

function PushOption(): JSX.Element | null {
  const state = useCell(pushState);
  const run = useOneAtATime();
  if (state === 'impossible') return null;
  return (
    <Toggle
      label={text.push.option}
      value={state === 'on'}
      onChange={(on) => run(on ? turnPushOn : turnPushOff)}
    />
  );
}

function Blocked(): JSX.Element | null {
  const players = useBlocked();
  const run = useOneAtATime();
  if (players.length === 0) return null;
  return (
    <section class="panel">
      <h2>{text.concern.list}</h2>
      {players.map((who) => (
        <p key={who.id} class="suggestion">
          <span>
            <bdi>{who.name}</bdi>
          </span>
          <Button look="quiet" onClick={() => run(() => setBlock(who, false))}>
            {text.concern.unblock}
          </Button>
        </p>
      ))}
    </section>
  );
}

function GuestName({ name }: { name: string }): JSX.Element {
  const save = (chosen: string): Promise<void> =>
    rename(chosen).then(() => notify(text.you.renamed));
  return (
    <section class="panel">
      <LineForm label={text.you.name} initial={name} action={text.you.save} onSubmit={save} />
      <p class="aside">{text.you.guest}</p>
    </section>
  );
}

function TransferCode(): JSX.Element {
  const [made, setMade] = useState<{ code: string; expiresInMs: number }>();
  const run = useOneAtATime();
  return (
    <>
      <p>{text.you.transfer}</p>
      <div class="row">
        <Button onClick={() => run(() => client.transfer().then(setMade))}>
          {text.you.makeCode}
        </Button>
        <output class="code" translate={false} aria-label={text.you.code}>
          {made?.code}
        </output>
      </div>
      {made && (
        <p class="aside">{text.you.codeLife({ minutes: Math.round(made.expiresInMs / 60_000) })}</p>
      )}
    </>
  );
}
