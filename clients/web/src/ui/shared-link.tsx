import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { notify } from '../app/notices.js';
import { text } from '../text/index.js';
import { Button } from './controls.js';
import { QrCode } from './qr.js';
import { useSelectOnFocus } from './select-on-focus.js';

/** A longer link makes a QR code too fine for a phone to read. */
const LONGEST_CODE = 600;

interface SharedLinkProps {
  url: string;
  label: string;
  /** For the device's share sheet. */
  title: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Over plain HTTP there is no clipboard object, but the old command still copies a selection. */
async function copyField(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

export function CopyField({ value, label }: { value: string; label: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const selecting = useSelectOnFocus();
  const copy = async (): Promise<void> => {
    const copied = field.current && (await copyField(field.current));
    notify(copied ? text.invite.copied : text.invite.copyYourself);
  };
  return (
    <div class="line-form">
      <input ref={field} readOnly value={value} aria-label={label} {...selecting} />
      <Button look="primary" onClick={() => void copy()}>
        {text.invite.copy}
      </Button>
    </div>
  );
}

/** A link to copy, scan or share. */
export function SharedLink({ url, label, title, children }: SharedLinkProps): JSX.Element {
  // Closing the share sheet rejects, and is no failure.
  // eslint-disable-next-line browsers/scripts -- The button is shown only where it works.
  const share = (): void => void navigator.share({ title, url }).catch(() => undefined);
  const onlyHere = /^(localhost|127\..*|\[::1\])$/.test(new URL(url).hostname);
  return (
    <>
      <CopyField value={url} label={label} />
      {url.length <= LONGEST_CODE && <QrCode content={url} label={text.invite.code} />}
      {onlyHere && <p class="aside">{text.invite.onlyHere}</p>}
      <div class="row">
        {'share' in navigator && <Button onClick={share}>{text.invite.share}</Button>}
        {children}
      </div>
    </>
  );
}
