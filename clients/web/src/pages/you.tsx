import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AccountPanel, GuestPanel } from '../account/panels.js';
import { useCell } from '../app/cell.js';
import { useOneAtATime, useTitle } from '../app/hooks.js';
import { notify } from '../app/notices.js';
import { links } from '../app/routes.js';
import { adoptIdentity, client, player, rename } from '../app/session.js';
import { changeSettings, settings } from '../app/settings.js';
import { text } from '../text/index.js';
import { Button, LineForm, Select } from '../ui/controls.js';
import { Option } from '../ui/option.js';
import { Pending } from '../ui/pending.js';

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
        <Select
          label={text.you.theme}
          value={theme}
          options={Object.entries(text.you.themes)}
          onChange={(chosen) => changeSettings({ theme: chosen })}
        />
        <Option name="sound" />
        <Option name="autoRoll" />
      </section>
      {!me.account && (
        <section class="panel">
          <h2>{text.you.elsewhere}</h2>
          <TransferCode />
          <hr />
          <LineForm label={text.you.haveCode} action={text.you.useCode} onSubmit={adoptIdentity} />
          <p class="aside">{text.you.replaces(me.name)}</p>
        </section>
      )}
      <a class="aside" href={links.licences} target="_blank">
        {text.you.licences}
      </a>
    </div>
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
        <output class="code" aria-label={text.you.code}>
          {made?.code}
        </output>
      </div>
      {made && <p class="aside">{text.you.codeLife(Math.round(made.expiresInMs / 60_000))}</p>}
    </>
  );
}
