// A thousand visitors begin a match at a kiosk and walk away. Every limit is on.

import assert from 'node:assert/strict';
import { http } from '../../e2e/support/http.js';
import { startServer } from '../../e2e/support/server.js';
import { launchChromium } from '../../e2e/web/chromium.js';
import { expectRatio, scoped, show } from './harness.js';

const VISITORS = 1000;
const WARM_UP = 200;

/** Runs in the page, where the kiosk's two long waits are cut short once the visitor has gone. */
function installVisitor() {
  const realTimeout = setTimeout;
  let giveUp;
  window.setTimeout = (action, ms) => {
    if (ms === 3_615_000) giveUp = action;
    return realTimeout(action, ms);
  };
  const find = (selector, words = '') =>
    new Promise((resolve) => {
      const look = () => {
        const found = [...document.querySelectorAll(selector)].find((each) =>
          each.textContent.includes(words),
        );
        if (found) resolve(found);
        else realTimeout(look, 1);
      };
      look();
    });
  const RealSocket = WebSocket;
  let greeted;
  window.WebSocket = class extends RealSocket {
    constructor(url) {
      super(url);
      this.addEventListener('message', () => greeted?.(), { once: true });
    }
  };
  window.visitAndLeave = async (game) => {
    for (const words of ['Touch to play', game, 'Play the computer'])
      (await find('button', words)).click();
    (await find('.spot[data-role], .inviting .spot')).click();
    await find('[data-ply]:not([data-ply="0"])');
    await new Promise((resolve) => {
      greeted = resolve;
      giveUp();
    });
  };
}

export function kiosk() {
  return scoped(async (t) => {
    const server = await startServer(t);
    const browser = await launchChromium();
    t.after(() => browser.close());
    const page = await browser.newPage({
      reducedMotion: 'reduce',
      viewport: { width: 640, height: 400 },
    });
    const session = await page.context().newCDPSession(page);
    await page.addInitScript(installVisitor);
    await page.goto(`${server.url}/kiosk?games=rota,merils,ur&idle=3600`);
    const sample = async () => {
      await session.send('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
      const { usedSize } = await session.send('Runtime.getHeapUsage');
      return { 'heap, KiB': usedSize / 1024, nodes, listeners: jsEventListeners };
    };
    let early;
    for (let visitor = 0; visitor < VISITORS; visitor++) {
      if (visitor === WARM_UP) early = await sample();
      await page.evaluate(
        (game) => window.visitAndLeave(game),
        ['Rota', 'Merils', 'Ur'][visitor % 3],
      );
    }
    for (const [name, late] of Object.entries(await sample())) {
      show(`${name}: after ${WARM_UP} visitors`, early[name]);
      expectRatio(`${name}: after ${VISITORS}, over that`, late / early[name], 1.1);
    }
    const { text } = await http(server, '/metrics');
    assert.match(text, /^ludus_matches 0$/m);
    assert.doesNotMatch(text, /^ludus_refusals_total\{code="rate_limited"\} [1-9]/m);
    show('live matches, and limits met', 0);
  });
}
