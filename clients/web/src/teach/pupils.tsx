import type { Pupil } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attempt, notify } from '../app/notices.js';
import { links } from '../app/routes.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Form } from '../ui/form.js';
import { Confirmed, Question } from '../ui/question.js';
import type { Props } from './props.js';

type Person = Pick<Pupil, 'id' | 'name'> & Partial<Pupil>;

/** The members, and those who are here but have not been paired yet, by name. */
export function everyoneIn({ room, desk }: Props): Person[] {
  const byId = new Map([...room.state.members, ...desk.pupils].map((each) => [each.id, each]));
  return [...byId.values()].sort((one, other) => one.name.localeCompare(other.name));
}

export function Pupils(props: Props): JSX.Element {
  const { room, desk } = props;
  const everyone = everyoneIn(props);
  const waiting = everyone.filter(({ pending }) => pending);
  const admitted = everyone.filter(({ pending }) => !pending);
  const cards = desk.pupils.filter(({ card }) => card).length;
  // The name that the host saw is sent, since the pupil may have changed it since.
  const approveAll = (): void =>
    attempt(Promise.all(waiting.map(({ id, name }) => room.nameMember(id, name))));
  return (
    <>
      <div class="column">
        {waiting.length > 0 && (
          <section class="panel standing" aria-label={text.teach.waiting}>
            <h2>{text.teach.waiting}</h2>
            <Roll {...props} people={waiting} />
            <Button onClick={approveAll}>{text.teach.approveAll}</Button>
          </section>
        )}
        <section class="panel" aria-label={text.teach.pupils}>
          <h2>{text.counted({ heading: text.teach.pupils, count: admitted.length })}</h2>
          {admitted.length > 0 ? (
            <Roll {...props} people={admitted} />
          ) : (
            <p class="aside">{text.club.nobody}</p>
          )}
        </section>
      </div>
      <div class="column">
        <section class="panel">
          <h2>{text.teach.classList}</h2>
          <p class="aside">{text.teach.classListLead}</p>
          <Form action={text.teach.add} onSubmit={(read) => room.addPupils(read('list'))}>
            <label class="field">
              <span>{text.teach.names}</span>
              <textarea name="list" rows={6} required />
            </label>
          </Form>
          {cards > 0 && (
            <a class="button" href={links.club(room.id, 'cards')}>
              {text.teach.toCards({ count: cards })}
            </a>
          )}
        </section>
      </div>
    </>
  );
}

function Roll({ people, ...props }: Props & { people: Person[] }): JSX.Element {
  return (
    <ul class="roll">
      {people.map((person) => (
        <Row key={person.id} {...props} person={person} />
      ))}
    </ul>
  );
}

function Row({ room, classroom, person }: Props & { person: Person }): JSX.Element {
  const [editing, setEditing] = useState(false);
  const { id, name, pending, card } = person;
  const isHost = classroom.hosts.some((host) => host.id === id);
  const isAway = room.state.members.some((member) => member.id === id && !member.present);
  const close = (): void => setEditing(false);
  const renewCard = (): Promise<void> =>
    room.renewCode('card', id).then(() => notify(text.teach.cardRenewed));
  const action = (words: string, request: () => Promise<void>): JSX.Element => (
    <Button onClick={() => attempt(request().finally(close))}>{words}</Button>
  );
  return (
    <li>
      <span>
        <bdi>{name}</bdi> {isHost && <small>{text.teach.host}</small>}{' '}
        {isAway && <small>{text.club.status.away}</small>}
      </span>
      {pending && (
        <Button
          look="primary"
          label={text.teach.approveWho({ name })}
          onClick={() => attempt(room.nameMember(id, name))}
        >
          {text.teach.approve}
        </Button>
      )}
      <Button
        look="quiet"
        icon="pencil"
        label={text.teach.change({ name })}
        onClick={() => setEditing(true)}
      />
      {editing && (
        <Question words={text.teach.change({ name })} onCancel={close}>
          <Form
            action={text.teach.rename}
            onSubmit={(read) => room.nameMember(id, read('name').trim()).then(close)}
          >
            <label class="field">
              <span>{text.teach.nameHere}</span>
              <input name="name" defaultValue={name} autocomplete="off" required />
            </label>
          </Form>
          {card && action(text.teach.newCard, renewCard)}
          {!isHost && action(text.teach.makeHost, () => room.setHost(id))}
          {!isHost && (
            <Confirmed
              question={text.club.reallyRemove({ name })}
              answer={text.club.remove}
              onConfirm={() => room.remove(id).finally(close)}
            >
              {text.club.remove}
            </Confirmed>
          )}
        </Question>
      )}
    </li>
  );
}
