// A guest's ways to an account, and an account's own settings.

import type { Player } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useOneAtATime } from '../app/hooks.js';
import { notify } from '../app/notices.js';
import { links } from '../app/routes.js';
import { client, switchPlayer } from '../app/session.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Field, Form } from '../ui/form.js';
import { Confirmed } from '../ui/question.js';
import { Tabs } from '../ui/tabs.js';
import { AccountMark } from './name.js';

const { account } = client;
const words = text.account;

export function GuestPanel({ me }: { me: Player }): JSX.Element {
  const name = <Field label={words.name} name="name" holds="username" />;
  const register = (
    <Form
      action={words.register}
      onSubmit={(read) => account.register(read('name').trim(), read('password'))}
    >
      <p>{words.registerLead}</p>
      {name}
      <Field
        label={words.password}
        name="password"
        holds="new-password"
        note={words.passwordRule}
      />
    </Form>
  );
  const signIn = (
    <Form
      action={words.signIn}
      onSubmit={(read) => switchPlayer(account.signIn(read('name').trim(), read('password')))}
    >
      <p>{text.you.replaces({ name: me.name })}</p>
      {name}
      <Field label={words.password} name="password" holds="current-password" />
    </Form>
  );
  return (
    <Tabs
      tabs={[
        { name: words.register, content: register },
        { name: words.signIn, content: signIn },
      ]}
    />
  );
}

export function AccountPanel({ me }: { me: Player }): JSX.Element {
  const run = useOneAtATime();
  const signOut = (everywhere: boolean): void =>
    run(() => switchPlayer(account.signOut({ everywhere })));
  const change = (read: (name: string) => string): Promise<void> =>
    account.changePassword(read('password'), read('next')).then(() => notify(words.changed));
  const current = <Field label={words.current} name="password" holds="current-password" />;
  return (
    <section class="panel">
      <h2>
        {words.signedIn({ name: me.name })} <AccountMark kind={me.account} />
      </h2>
      <div class="row">
        <a class="button primary" href={links.player(me.name)}>
          {words.ownProfile}
        </a>
        <Button onClick={() => signOut(false)}>{words.signOut}</Button>
        <Button onClick={() => signOut(true)}>{words.signOutAll}</Button>
      </div>
      <div>
        <Drawer title={words.change}>
          <Form action={words.change} onSubmit={change}>
            {current}
            <Field label={words.next} name="next" holds="new-password" note={words.passwordRule} />
          </Form>
        </Drawer>
        {me.account !== 'bot' && (
          <Drawer title={words.becomeBot}>
            <div class="form">
              <p>{words.becomeBotLead}</p>
              <Confirmed
                question={words.reallyBot}
                answer={words.becomeBot}
                onConfirm={() => account.becomeBot()}
              >
                {words.becomeBot}
              </Confirmed>
            </div>
          </Drawer>
        )}
        <Drawer title={words.remove}>
          <Form
            action={words.remove}
            onSubmit={(read) => switchPlayer(account.delete(read('password')))}
          >
            <p>{words.removeLead}</p>
            {current}
          </Form>
        </Drawer>
      </div>
    </section>
  );
}

function Drawer({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="drawer">
      <summary>{title}</summary>
      {children}
    </details>
  );
}
