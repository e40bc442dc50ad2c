// The snippet that shows something in a frame, where the operator allows frames.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OFFERS_EMBEDS } from '../app/routes.js';
import { publicLink } from '../app/session.js';
import { text } from '../text/index.js';
import { inOwnLanguage } from '../app/language.js';
import { Button } from './controls.js';
import { Question } from './question.js';
import { CopyField } from './shared-link.js';

interface EmbedProps {
  /** What follows `embed/` in its address. */
  path: string;
  title: string;
}

function snippetOf({ path, title }: EmbedProps): string {
  const src = inOwnLanguage(publicLink(`embed/${path}`));
  const attributes = {
    src,
    title,
    width: '100%',
    height: '520',
    frameborder: '0',
    loading: 'lazy',
  };
  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

export function Snippet(props: EmbedProps): JSX.Element | null {
  if (!OFFERS_EMBEDS) return null;
  return (
    <>
      <p class="aside">{text.embed.lead}</p>
      <CopyField value={snippetOf(props)} label={text.embed.snippet} />
    </>
  );
}

export function EmbedOffer(props: EmbedProps): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (!OFFERS_EMBEDS) return null;
  return (
    <>
      <Button look="quiet" icon="link" onClick={() => setOpen(true)}>
        {text.embed.share}
      </Button>
      {open && (
        <Question words={text.embed.share} onCancel={() => setOpen(false)}>
          <CopyField value={location.href} label={text.embed.link} />
          <Snippet {...props} />
        </Question>
      )}
    </>
  );
}
