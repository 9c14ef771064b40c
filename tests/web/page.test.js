// The page around the game: loading, sound, and a tab that is hidden.
import assert from 'node:assert/strict';
import test from 'node:test';
import { Tab, URL_OF_GAME, openBrowser, until } from './browser.js';

test('loading shows how far it has come', async (t) => {
  const tab = new Tab(await (await openBrowser(t)).newPage());
  const heldBack = new Promise((resolve) => { tab.page.route('**/index.side.wasm', resolve); });
  await tab.page.goto(URL_OF_GAME);
  const share = () => tab.page.$eval('#progress', (bar) => bar.position);
  await until('some progress', async () => (await share()) > 0.1);
  assert.ok((await share()) < 0.9);
  assert.match(await tab.page.innerText('#message'), /^Loading: \d+%$/);
  await tab.picture('loading');
  await (await heldBack).continue();
  await tab.page.waitForSelector('#status', { state: 'hidden' });
  assert.equal(await share(), 1);
});

test('a file that does not load is reported', async (t) => {
  const page = await (await openBrowser(t, { expectsErrors: true })).newPage();
  await page.route('**/index.side.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto(URL_OF_GAME);
  await page.getByText('The game has stopped').waitFor();
  assert.match(await page.textContent('#message'), /index\.side\.wasm/);
});

test('without WebGL 2 the page says so', async (t) => {
  const tab = new Tab(await (await openBrowser(t, { flags: ['--disable-webgl2'] })).newPage());
  await tab.page.goto(URL_OF_GAME);
  assert.match(await tab.page.innerText('#message'), /needs WebGL 2/);
  await tab.picture('no webgl');
});

test('sound starts on the first press, and a hidden tab pauses', async (t) => {
  const context = await openBrowser(t, { flags: ['--autoplay-policy=document-user-activation-required'] });
  await context.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function listenIn(to, ...rest) {
      if (to instanceof AudioDestinationNode) {
        window.ear ??= new AnalyserNode(this.context, { fftSize: 32768 });
        connect.call(this, window.ear);
      }
      return connect.call(this, to, ...rest);
    };
  });
  const tab = new Tab(await context.newPage());
  // Chromium takes any question to the page for a press, so none is asked until the engine is up.
  const started = tab.page.waitForEvent('console', (line) => line.text().startsWith('Build configuration'));
  await tab.page.goto(URL_OF_GAME);
  await started;
  await tab.loaded();
  assert.equal(await tab.page.evaluate(() => window.ear.context.state), 'suspended');
  await tab.press('Enter');
  await until('sound', () => tab.page.evaluate(() => {
    const samples = new Float32Array(window.ear.fftSize);
    window.ear.getFloatTimeDomainData(samples);
    return samples.some((sample) => sample !== 0);
  }));

  await tab.press('Enter');
  await tab.fade();
  const before = await tab.saved();
  // A browser without a window never hides a tab.
  for (const isHidden of [true, false]) {
    await tab.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  }
  assert.ok((await tab.saved()).ticks > before.ticks, 'hiding saves');
  await tab.frames(3);
  const { ticks } = await tab.state();
  await tab.frames(10);
  assert.equal((await tab.state()).ticks, ticks);
  await tab.press('Escape');
  assert.ok((await tab.state()).ticks > ticks);
});
