import type { JSX } from 'preact';
import { chooseLanguage, chosenLanguage } from '../app/language.js';
import { links } from '../app/routes.js';
import { language, languages, text } from '../text/index.js';

export function LanguageChoice(): JSX.Element {
  const words = text.language;
  const offered = languages.filter(({ name }) => name);
  return (
    <div class="languages">
      <select
        aria-label={words.label}
        value={language.tag}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        {offered.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag} translate={false}>
            {name}
          </option>
        ))}
        {chosenLanguage() && <option value="">{words.byBrowser}</option>}
      </select>
      {language.tag !== 'en' && (
        <p class="aside">
          {words.unchecked} <a href={links.about}>{words.correct}</a>
        </p>
      )}
    </div>
  );
}
