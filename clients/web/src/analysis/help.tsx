import type { JSX } from 'preact';
import { text } from '../text/index.js';

const { paragraphs, keys } = text.analysis.help;

const KEYS = {
  '← →, K J': keys.stepping,
  '↑ ↓, V': keys.variation,
  'Home, End': keys.ends,
  R: keys.roll,
  B: keys.best,
  L: keys.engine,
  'C, T': keys.writing,
  P: keys.promote,
  'Delete, U': keys.deleting,
  F: keys.flip,
  E: keys.edit,
};

export function Help(): JSX.Element {
  return (
    <div class="prose">
      {Object.values(paragraphs).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <dl class="keys">
        {Object.entries(KEYS).map(([key, does]) => (
          <div key={key}>
            <dt translate={false}>{key}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
