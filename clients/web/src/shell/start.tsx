import { render } from 'preact';
import { startWorker } from '../app/push.js';
import { IS_EXHIBIT } from '../app/routes.js';
import { followTheme } from '../app/settings.js';
import { loadWords } from '../text/index.js';
import { App } from './app.js';
import { Lazy } from './lazy.js';

// Relative addresses would otherwise be read again after each change of screen.
for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel*=icon], [rel=manifest]')) {
  link.setAttribute('href', link.href);
}
loadWords('refusals').catch(() => undefined);
followTheme();
if (IS_EXHIBIT) {
  const exhibit = (
    <Lazy name="exhibit" load={() => import('../exhibit/screen.js')}>
      {({ Exhibit }) => <Exhibit />}
    </Lazy>
  );
  render(exhibit, document.body);
} else {
  render(<App />, document.body);
  startWorker().catch(() => undefined);
}
