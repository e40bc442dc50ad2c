// A first visit and a first move, on a slow phone.

import { launchChromium } from '../../e2e/web/chromium.js';
import { startServer } from '../../e2e/support/server.js';
import { BASELINE, expectRatio, interleaved, median, scoped, show } from './harness.js';

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;

/** Runs in the page: taps each as soon as it is there, and notes when frames show what follows. */
function actAsVisitor() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const until = async (find) => {
    while (!find()) {
      if (performance.now() > 20_000)
        throw new Error(`never found ${find}: ${document.body?.innerText}`);
      await frame();
    }
    return find();
  };
  const named = (name) =>
    [...document.querySelectorAll('article button')].find(
      (each) => each.textContent.trim() === name,
    );
  const centre = (state) =>
    document.querySelector(`.stage button[aria-label^="c,"][aria-label*="${state}"]`);
  window.visited = (async () => {
    await until(() => named('Play') ?? named('Two on this device'));
    const shelf = performance.now();
    named('Play')?.click();
    (await until(() => named('Two on this device'))).click();
    const place = await until(() => centre('place'));
    await frame();
    const board = performance.now();
    place.click();
    await until(() => centre('white'));
    return { shelf, board, tap: performance.now() - board };
  })();
}

function visit(browser, programs) {
  return scoped(async (t) => {
    const server = await startServer(t, { programs });
    const context = await browser.newContext(PHONE);
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    let bytes = 0;
    session.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', LINK);
    await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.addInitScript(actAsVisitor);
    await page.goto(server.url.replace('127.0.0.1', 'ludus.test'));
    const times = await page.evaluate(() => window.visited);
    await context.close();
    return { ...times, kilobytes: bytes / 1000 };
  });
}

const ROWS = [
  ['kilobytes', 'loaded', 'KB'],
  ['shelf', 'until a game can be chosen', 'ms'],
  ['board', 'until its board can be played', 'ms'],
  ['tap', 'from a tap until the piece shows', 'ms'],
];

export async function page() {
  const browser = await launchChromium();
  const builds = BASELINE ? [undefined, BASELINE] : [undefined];
  const [own, earlier] = await interleaved(
    5,
    ...builds.map((programs) => () => visit(browser, programs)),
  );
  await browser.close();
  const figure = (runs, key) => median(runs.map((run) => run[key]));
  for (const [key, label, unit] of ROWS) {
    show(
      label,
      figure(own, key),
      unit + (earlier ? ` (baseline ${figure(earlier, key).toFixed(0)})` : ''),
    );
  }
  expectRatio('a tap, over the delay of the link', figure(own, 'tap') / LINK.latency, 0.7);
  if (earlier)
    expectRatio(
      'a first visit, over the baseline',
      figure(own, 'board') / figure(earlier, 'board'),
      1,
    );
}
