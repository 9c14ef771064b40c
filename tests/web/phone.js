// A tab that is worked by fingers, on the buttons where `touch_controls.tscn` puts them.
import { readFileSync } from 'node:fs';
import { PHONE, Tab, URL_OF_GAME } from './browser.js';

const SCENE = readFileSync(new URL('../../godot-project/ui/touch_controls.tscn', import.meta.url), 'utf8');
const { width, height } = PHONE.viewport;
/** Screen pixels to a game pixel. The Underworks fit the width, with their margins; the rest fits the height. */
const SCALES = { SideView: height / 360, Menu: height / 360, Underworks: width / 508, UnderworksMenu: width / 508 };

/** @param {string} path Such as `SideView/Jump`. @returns {{x: number, y: number}} */
function middleOf(path) {
  const [set, name] = path.split('/');
  const node = SCENE.split('[node ').find((text) => text.startsWith(`name="${name}" parent="${set}"`));
  const number = (/** @type {string} */ key) => Number(node.match(`${key} = (.*)`)?.[1] ?? 0);
  const along = (/** @type {string} */ from, /** @type {string} */ to, /** @type {number} */ size) =>
    number(`anchor_${from}`) * size + (SCALES[set] * (number(`offset_${from}`) + number(`offset_${to}`))) / 2;
  return { x: along('left', 'right', width), y: along('top', 'bottom', height) };
}

/** Its `hold` and `press` take the paths of buttons in place of keys. */
export class Phone extends Tab {
  /** @param {import('playwright-core').BrowserContext} context @param {string} query */
  static async open(context, query = '') {
    const phone = new Phone(await context.newPage());
    phone.screen = await context.newCDPSession(phone.page);
    await phone.page.goto(URL_OF_GAME + query);
    await phone.loaded();
    return phone;
  }

  /** @param {string} path @param {boolean} isDown */
  hold(path, isDown) {
    const touch = isDown ? { type: 'touchStart', touchPoints: [middleOf(path)] } : { type: 'touchEnd', touchPoints: [] };
    return this.screen.send('Input.dispatchTouchEvent', touch);
  }

  /** Taps a place in the side view's pixels, from the middle of the bottom edge. @param {number} right @param {number} up */
  async tap(right, up) {
    await this.page.touchscreen.tap(width / 2 + right * SCALES.Menu, height - up * SCALES.Menu);
    await this.frames(4);
  }
}
