// The flags in a link.
import assert from 'node:assert/strict';
import test from 'node:test';
import { Tab, URL_OF_GAME, openBrowser } from './browser.js';

/** @type {{flags: string[][], milestones: string[]}[]} */
const NATIVE_GAMES = JSON.parse(process.env.BAILIWICK_NATIVE_GAMES);

for (const { flags, milestones } of NATIVE_GAMES) {
  const query = `?${new URLSearchParams(flags)}`;
  test(`${query} plays as it does on the desktop, and stores nothing`, async (t) => {
    const tab = new Tab(await (await openBrowser(t)).newPage());
    // The bot's time in a menu depends on the frame rate, so both runs take one tick a frame.
    await tab.page.route((url) => url.pathname === '/', async (route) => {
      const page = await (await route.fetch()).text();
      const body = page.replace('"args":[]', '"args":["--fixed-fps","60","--disable-render-loop"]');
      await route.fulfill({ contentType: 'text/html', body });
    });
    await tab.page.goto(URL_OF_GAME + query);
    await tab.page.getByText('The game has ended.').waitFor();
    assert.notDeepEqual(milestones, []);
    assert.deepEqual(tab.milestones, milestones);
    assert.deepEqual(await tab.storage(), {});
  });
}

test('a link sets no other flag, and a place is played with saving off', async (t) => {
  const others = '&monkey=1&save-dir=x&load=x&screenshot=x&drained=x&--help';
  const tab = await Tab.open(await openBrowser(t), `?start=cave:muddy_hollow&seed=a --help${others}`);
  await tab.fade();
  await tab.press('Escape', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'Enter');
  assert.ok(await tab.page.isVisible('#code'), 'the pause menu of a cave leads to a code');
  assert.deepEqual(await tab.storage(), {});
});

test('a wrong link says what is wrong', async (t) => {
  const page = await (await openBrowser(t, { expectsErrors: true })).newPage();
  await page.goto(`${URL_OF_GAME}?autoplay=narnia`);
  await page.getByText('The game has stopped').waitFor();
  assert.match(await page.textContent('#message'), /there is no milestone/);
});
