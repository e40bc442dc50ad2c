import type { JSX } from 'preact';
import { useBodyClass } from '../app/hooks.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { QrCode } from '../ui/qr.js';
import { inOwnLanguage } from '../app/language.js';
import type { Props } from './props.js';

/** A sheet to print and cut up. */
export function Cards({ room, desk }: Props): JSX.Element {
  const site = room.link.replace(/\/c\/\w+$/, '');
  const address = site.replace(/^https?:\/\//, '');
  useBodyClass('with-cards');
  return (
    <div class="whole sheet">
      <Button look="primary" onClick={() => print()}>
        {text.teach.print}
      </Button>
      <ul class="cards">
        {desk.pupils
          .filter(({ card }) => card)
          .map(({ id, name, card }) => (
            <li key={id}>
              <QrCode
                content={inOwnLanguage(`${site}/#/clubs/${card}`)}
                label={text.teach.qrOf({ name })}
              />
              <div>
                <h2>
                  <bdi>{name}</bdi>
                </h2>
                <p>
                  <bdi>{room.state.name}</bdi>
                </p>
                <small>{text.teach.cardSteps({ address })}</small>
                <p class="code" translate={false}>
                  {card}
                </p>
              </div>
            </li>
          ))}
      </ul>
    </div>
  );
}
