// A screen with a script and a stylesheet of its own, which a first visit does not load.

import type { JSX } from 'preact';
import { once } from '../app/once.js';
import { useLoaded } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { loadWords, text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Pending } from '../ui/pending.js';

function loadStyle(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement('link');
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload, onerror }));
  });
}

interface LazyProps<Module> {
  /** Of its stylesheet, which scripts/build.js must list. */
  name: string;
  load: () => Promise<Module>;
  children: (module: Module) => JSX.Element;
}

export function Lazy<Module>({ name, load, children }: LazyProps<Module>): JSX.Element {
  const { value, error } = useLoaded(name, () =>
    once(`screen ${name}`, () =>
      Promise.all([loadWords('later').then(load), loadStyle(links.style(name))]),
    ),
  );
  if (value) return children(value[0]);
  return (
    <Pending error={error && text.link.notLoaded}>
      <Button onClick={() => location.reload()}>{text.link.reload}</Button>
    </Pending>
  );
}
