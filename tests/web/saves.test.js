// Saves, settings and codes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import test from 'node:test';
import { Tab, URL_OF_GAME, frozen, openBrowser, until } from './browser.js';

/** Pastes a code at a title with no saves, into the first slot. @param {Tab} tab @param {string} code */
async function startFromCode(tab, code) {
  await tab.press('ArrowDown', 'Enter');
  await tab.paste(code);
  await tab.press('Enter');
  await tab.fade();
}

/** @param {import('node:test').TestContext} t @param {string} host Of the page around the game. @param {string} query */
async function openInFrame(t, host, query) {
  const server = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(`<body style="margin: 0; overflow: hidden"><iframe src="${URL_OF_GAME}${query}"
      width="640" height="360" style="border: 0"></iframe><textarea></textarea>`);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const tab = new Tab(await (await openBrowser(t)).newPage());
  await tab.page.goto(`http://${host}:${server.address().port}/`);
  [tab.frame] = tab.page.mainFrame().childFrames();
  await tab.loaded();
  await tab.frame.click('#canvas', { position: { x: 5, y: 5 } });
  return tab;
}

/** Presses "Copy full" on the page of codes. @param {Tab} tab @returns {Promise<string>} */
async function showFullCode(tab) {
  await tab.press('ArrowRight', 'Enter');
  await tab.frame.waitForSelector('#code');
  return tab.frame.inputValue('#code');
}

test('a reload and a closed tab keep the game and the settings for Continue', async (t) => {
  const context = await openBrowser(t);
  const tab = await Tab.open(context);
  await tab.startNewGame();
  await tab.press('Escape', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowDown', 'ArrowLeft', 'Escape', 'Escape');
  const before = await tab.saved();
  await tab.press('d', 'd', 'd');
  await tab.reload();
  const reloaded = await tab.saved();
  assert.ok(reloaded.body.feet.x > before.body.feet.x, 'the last steps were saved on the way out');

  await tab.press('Enter');
  await tab.fade();
  await tab.press('Escape', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowDown', 'ArrowLeft', 'Escape', 'Escape');
  await tab.press('a', 'a');
  await tab.page.close({ runBeforeUnload: true });
  const next = await Tab.open(context);
  const closed = await next.saved();
  assert.equal(closed.seed_text, before.seed_text);
  assert.ok(closed.body.feet.x < reloaded.body.feet.x, 'the last steps were saved as the tab closed');
  assert.equal(JSON.parse((await next.storage())['bailiwick/settings.json']).master_volume, 80);
});

test('two tabs never share a slot', async (t) => {
  const context = await openBrowser(t);
  const first = await Tab.open(context, '?seed=first');
  await first.startNewGame();
  await first.press('Escape');
  const paused = await first.state();

  const second = await Tab.open(context, '?seed=second');
  await second.press('Enter');
  await second.fade();
  await second.picture('slot in use');
  assert.equal((await second.state()).ticks, paused.ticks, 'Continue is refused');
  await second.press('ArrowDown');
  await second.startNewGame();
  await first.press('Escape');
  assert.equal((await second.state(2)).seed_text, 'second');
  const playedOn = await first.state();
  assert.equal(playedOn.seed_text, 'first');
  assert.ok(playedOn.ticks > paused.ticks);
  assert.doesNotMatch(Object.keys(await first.storage()).join(), /damaged|replaced/);

  await first.page.close();
  const held = () => second.frame.evaluate(async () => (await navigator.locks.query()).held.map((lock) => lock.name));
  await until('the closed tab to free its slot', async () => String(await held()) === 'bailiwick/saves/slot-2.lock');
});

test('in a frame of another origin, a desktop code comes in and a code goes out', async (t) => {
  const tab = await openInFrame(t, '127.0.0.1', '');
  await startFromCode(tab, frozen('pool-pond.code'));
  assert.deepEqual((await tab.saved()).levels, JSON.parse(frozen('pool-pond.json')).levels);

  await tab.press('Escape', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  const code = await showFullCode(tab);
  await tab.picture('copy');
  await tab.frame.click('#code-confirm');
  await tab.frame.waitForSelector('#canvas:focus');
  await tab.frames(2);
  await tab.page.focus('textarea');
  await tab.page.keyboard.press('ControlOrMeta+V');
  assert.equal(await tab.page.inputValue('textarea'), code);
  assert.equal(JSON.parse(decodeNatively(code)).ticks, (await tab.saved()).ticks);
});

test('a browser that refuses storage offers a code', async (t) => {
  // A private window, as every test's is, gives none to a frame of another site.
  const tab = await openInFrame(t, 'localhost', '?seed=refused');
  await assert.rejects(tab.storage(), /SecurityError/);
  await tab.picture('refused at the title');
  await tab.startNewGame();
  await tab.picture('refused in the game');
  assert.equal(JSON.parse(decodeNatively(await showFullCode(tab))).seed_text, 'refused');
});

/** @param {string} code @returns {string} The save that this machine's own build reads in it. */
function decodeNatively(code) {
  return execFileSync(process.env.BAILIWICK_CLI, ['decode'], { input: code, encoding: 'utf8' });
}
