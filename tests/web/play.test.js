// Playing, by keys and by touch.
import assert from 'node:assert/strict';
import test from 'node:test';
import { PHONE, Tab, frozen, openBrowser, until } from './browser.js';
import { Phone } from './phone.js';

const [SHOP, TANK, PUDDLE] = [104, 222, 290];
const PRICE_IN_CENTS = 1200;

/** @typedef {{left: string, right: string, use: string, accept: string}} Buttons */

/** @param {Tab} tab @param {Buttons} buttons @param {number} x */
async function walkTo(tab, { left, right }, x) {
  await until(`the walk to ${x}`, async () => {
    const distance = x - (await tab.state()).body.feet.x;
    if (Math.abs(distance) < 14) return true;
    await tab.nudge(distance > 0 ? right : left, Math.abs(distance) > 60 ? 3 : 1);
    return false;
  });
}

/** @param {Tab} tab @param {Buttons} buttons */
async function makeFirstPurchase(tab, buttons) {
  await walkTo(tab, buttons, PUDDLE);
  await tab.hold(buttons.use, true);
  await until('a full load', async () => (await tab.state()).pools.puddle.carried >= 13_000);
  await tab.picture(`scooping by ${tab.constructor.name}`);
  await tab.hold(buttons.use, false);
  await walkTo(tab, buttons, TANK);
  await until('the pay', async () => (await tab.state()).money >= PRICE_IN_CENTS);
  await walkTo(tab, buttons, SHOP);
  await tab.fade();
  await tab.press(buttons.use);
  await tab.fade();
  await tab.picture(`shop by ${tab.constructor.name}`);
  await tab.press(buttons.accept);
  assert.equal((await tab.state()).purchases, 1);
  assert.match(tab.milestones.join(), /milestone first_purchase \d/);
}

test('keys make the first purchase', async (t) => {
  const tab = await Tab.open(await openBrowser(t), '?seed=keys');
  await tab.startNewGame();
  assert.equal((await tab.saved()).seed_text, 'keys');
  await makeFirstPurchase(tab, { left: 'a', right: 'd', use: 'Space', accept: 'Enter' });
});

test('touch makes the first purchase', async (t) => {
  const phone = await Phone.open(await openBrowser(t, { device: PHONE }), '?seed=touch');
  await phone.tap(0, 87);
  await phone.picture('new game');
  await phone.tap(-32, 26);
  await phone.fade();
  await makeFirstPurchase(phone, {
    left: 'SideView/Left',
    right: 'SideView/Right',
    use: 'SideView/Use',
    accept: 'Menu/Accept',
  });
});

test('touch pastes a code, walks a maze and opens its menus', async (t) => {
  const phone = await Phone.open(await openBrowser(t, { device: PHONE }));
  await phone.tap(0, 67);
  await phone.picture('paste');
  await phone.paste(frozen('maze-1.code'));
  await phone.tap(0, 87);
  await phone.fade();
  const pose = async () => (await phone.state()).underworks.walker.pose;
  const start = await pose();
  await phone.picture('maze');
  await until('a step', async () => {
    for (const button of ['Underworks/Left', 'Underworks/Up', 'Underworks/StrafeLeft']) {
      await phone.nudge(button, 1);
      await phone.frames(12);
    }
    return String((await pose()).tile) !== String(start.tile);
  });
  await phone.press('Underworks/Items');
  assert.deepEqual((await phone.state()).screen, { underworks: 'inventory' });
  await phone.picture('inventory');
  await phone.press('UnderworksMenu/Back');
  assert.equal((await phone.state()).screen, null);
});
