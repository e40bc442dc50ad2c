import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { load } from '../../../clients/web/scripts/load.js';
import { PASSWORD, registered } from '../support/accounts.js';
import { Duel, startMatch } from '../support/duel.js';
import { greet } from '../support/raw.js';
import { startServer, UNLIMITED } from '../support/server.js';
import { test } from '../support/test.js';
import { addressOf, newVisitor, PHONE, sitAt, visit } from './browser.js';
import { setScene } from './scene.js';
import { hears, press, sees, turnTo } from './screen.js';

const { readCatalogue } = await load('folders');
const [de, en, fr, la] = ['de', 'en', 'fr', 'la'].map(readCatalogue);
const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };

const speaks = (page, tag) => page.locator(`html[lang=${tag}] main`).waitFor();

test('the page follows the browser, a link and a choice, and loads one language', async (t) => {
  const server = await startServer(t);
  const page = await newVisitor(t, { locale: 'de-AT' });
  const fetched = [];
  page.on(
    'response',
    (answer) => answer.url().endsWith('.js') && fetched.push(answer.text().catch(() => '')),
  );
  await page.goto(addressOf(server));
  await sees(page, de.games['morris.name']);
  await sees(page, de.interface['language.unchecked']);
  const scripts = await Promise.all(fetched);
  const hasWordsOf = (own) =>
    scripts.some((text) => text.includes(own.interface['language.byBrowser']));
  assert.deepEqual([de, en, fr, la].map(hasWordsOf), [true, false, false, false]);

  await page.getByLabel(de.interface['language.label']).selectOption({ label: 'Latina' });
  await speaks(page, 'la');
  await page.goto(`${addressOf(server)}/g/rota`);
  await sees(page, la.games['rota.name']);
  await speaks(page, 'la');

  await page.goto(`${addressOf(server)}/?lang=fr`);
  await speaks(page, 'fr');
  await page.goto(`${addressOf(server)}/?lang=pt`);
  await speaks(page, 'fr');
  await page.getByLabel(fr.interface['language.label']).selectOption('');
  await speaks(page, 'de');
  await speaks(await visit(t, server, '/?lang=xx', { locale: 'pl' }), 'en');
});

test('two players of one match each read and hear their own language', async (t) => {
  const duel = await startMatch(t, await startServer(t));
  const white = await sitAt(t, duel, 'white', { locale: 'de' });
  const black = await sitAt(t, duel, 'black', { locale: 'fr' });
  await white.locator('.stage button[aria-label^="c,"]').click();
  await black.locator('[data-seq="1"]').waitFor();
  await black.locator('.stage button[aria-label^="c,"]').click();
  await sees(black, 'Il y a déjà un pion blanc en c');
  await duel.ok('black', 'resign');
  await hears(white, 'gewinnst');
  await hears(black, 'abandonné');
});

test('lists name the computer and the deleted in the reader’s language', async (t) => {
  const server = await startServer(t);
  const [livia, nero] = [await greet(t, server), await registered(t, server, 'Nero')];
  await livia.ok('create', { rules: 'morris', bot: 2, side: 'white' });
  const { match } = await livia.ok('create', { rules: 'morris', side: 'white' });
  await nero.ok('join', { match });
  const duel = new Duel(t, server, match, livia, nero);
  await duel.play('a1', 'a4', 'g1', 'g4');
  await nero.ok('resign', { match });
  await nero.ok('delete_account', { password: PASSWORD });
  const page = await visit(t, server, '/', { as: livia, locale: 'de' });
  await sees(page, de.interface['match.botName'].replace('{level}', 2));
  await turnTo(page, `${addressOf(server)}/#/past`);
  await sees(page, de.interface['match.deleted']);
});

test('a teacher’s spreadsheet has headings in their language', async (t) => {
  const server = await startServer(t);
  const teacher = await greet(t, server);
  const { club } = await teacher.ok('open_club', { name: 'Schola' });
  await teacher.ok('add_pupils', { club, list: 'Jürgen' });
  const page = await visit(t, server, `/c/${club}`, { as: teacher, locale: 'de' });
  await page.getByRole('link', { name: de.interface['club.parts.results'] }).click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    press(page, de.interface['teach.table']),
  ]);
  assert.match(
    await readFile(await file.path(), 'utf8'),
    /^\uFEFF"Platz",.*,"Punkte der Gegner"\r\n1,"Jürgen",/,
  );
});

/** Runs in the page: the words that are shown or announced, and those that leave their box. */
function survey() {
  const words = [document.title];
  const cut = [];
  for (const element of document.body.querySelectorAll(':not(script, style, noscript)')) {
    if (element.closest('[translate=no], code, pre, kbd')) continue;
    const own = [...element.childNodes].flatMap((node) => (node.nodeType === 3 ? node.data : []));
    const labels = ['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name));
    words.push(...own, ...labels);
    const spills = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 1;
    // Names and titles are shortened on purpose.
    const mustFit = element.matches(
      ':is(button, a, h1, h2, h3, label):not(.name, .caption h1, .call h2, :has(> bdi))',
    );
    if (spills && mustFit) cut.push(element.outerHTML);
  }
  const xOf = (name) =>
    document.querySelector(`.stage button[aria-label^="${name},"]`)?.getBoundingClientRect().x;
  return {
    words: words.join(' '),
    cut,
    width: document.documentElement.scrollWidth,
    isMirrored: xOf('a1') > xOf('g1'),
  };
}

/** What the scene's users wrote, the product's name, and the codes of matches and clubs. */
const NOT_OURS =
  /Livia Drusilla Augusta|Livia|Marcus|W{24,}|Taberna|Salve|Guest|Ludus|LVDVS|http\S+|\S*\d\S*/g;

for (const tag of ['en-XA', 'ar-XB', 'de']) {
  test(`the main screens fit a narrow phone in ${tag}, with no word left in English`, async (t) => {
    const server = await startServer(t, UNLIMITED);
    const { clubs, livia, marcus, live, over, hosted, open } = await setScene(t, server);
    const page = await visit(t, server, `/?lang=${tag}`, { as: livia, ...NARROW });
    const matches = [...live, over, hosted, open].map(({ match }) => match);
    const screens = [
      ['/', 'article'],
      ['/g/latrunculi', 'figure'],
      ['/#/family/ur', 'h2'],
      ...matches.map((match) => [`/m/${match}`, 'svg']),
      ...clubs.map((club) => [`/c/${club}`, 'h1']),
      ['/#/clubs', 'input'],
      [`/c/${clubs[0]}#/pupils`, 'textarea'],
      ['/#/tournaments', 'h1'],
      [`/c/${clubs[0]}#/homework`, 'select'],
      ['/#/learn', 'a'],
      [`/c/${clubs[0]}#/results`, 'table'],
      ['/#/learn/rota', '.stage'],
      [`/c/${clubs[0]}#/settings`, 'select'],
      ['/#/puzzles/morris', '.stage'],
      ['/#/analysis/ur', '.stage'],
      ['/#/past', 'li'],
      ['/#/inbox', 'h1'],
      [`/#/players/${marcus.player.name}`, 'h2'],
      ['/#/you', 'h2'],
      ['/#/about', 'h2'],
    ];
    const codes = new RegExp([...matches, ...clubs].join('|'), 'gi');
    const faults = [];
    for (const [path, landmark] of screens) {
      const before = await page.locator('main > *').first().elementHandle();
      await turnTo(page, addressOf(server) + path);
      if (path !== '/') await before.waitForElementState('hidden');
      await page.locator(`main ${landmark}`).first().waitFor();
      const { words, cut, width, isMirrored } = await page.evaluate(survey);
      const english = words
        .replace(codes, '')
        .replace(NOT_OURS, '')
        .match(/[a-z]{4,}/gi);
      if (english && tag !== 'de') faults.push(`${path} says ${[...new Set(english)]}`);
      if (width > NARROW.viewport.width) faults.push(`${path} is ${width} pixels wide`);
      if (isMirrored) faults.push(`${path} has its board mirrored`);
      faults.push(...cut.map((html) => `${path} cuts off ${html}`));
    }
    assert.deepEqual(faults, []);
    assert.equal(await page.getAttribute('html', 'dir'), tag === 'ar-XB' ? 'rtl' : 'ltr');
  });
}
