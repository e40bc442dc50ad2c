// Which language the page is in. A change loads the page again.

import { language, languageFor, speak } from '../text/index.js';
import { recall, remember } from './storage.js';

export function chosenLanguage(): string {
  const chosen = recall('language');
  return typeof chosen === 'string' ? chosen : '';
}

/** A link's language is kept, since the address loses it on the next screen. */
export function loadLanguage(): Promise<void> {
  const linked = new URLSearchParams(location.search).get('lang') ?? '';
  if (languageFor(linked)) remember('language', linked);
  return speak([linked, chosenLanguage(), ...navigator.languages]);
}

/** With an empty tag, the page follows the browser. */
export function chooseLanguage(tag: string): void {
  const address = new URL(location.href);
  if (remember('language', tag) || !tag) address.searchParams.delete('lang');
  else address.searchParams.set('lang', tag);
  history.replaceState(null, '', address);
  location.reload();
}

/** A link that opens in this page's language, unless that is English for want of a choice. */
export function inOwnLanguage(link: string): string {
  const address = new URL(link);
  if (language.tag !== 'en' || chosenLanguage()) address.searchParams.set('lang', language.tag);
  return address.href;
}
