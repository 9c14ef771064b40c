// Opens the game in Chromium and works it as a player would. `cargo xtask test --web` sets the variables.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

export const URL_OF_GAME = process.env.BAILIWICK_URL;
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 640, height: 360 } };
const PATIENCE_MILLISECONDS = 300_000;
/** A fade out and in takes this long, and on a slow machine this many frames. */
const FADE = { milliseconds: 1200, frames: 22 };

/** Chromium with software rendering. @param {string[]} flags */
export function launch(flags = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', ...flags],
  });
}

/**
 * A browser with an empty profile. The test fails if anything reaches the console as an error.
 * @param {import('node:test').TestContext} test
 * @param {{device?: object, flags?: string[], expectsErrors?: boolean}} options
 */
export async function openBrowser(test, { device = DESKTOP, flags = [], expectsErrors = false } = {}) {
  const browser = await launch(flags);
  const context = await browser.newContext(device);
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  /** @type {string[]} */
  const errors = [];
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (line) => {
    if (line.type() === 'error' || line.text().includes('AudioContext')) errors.push(line.text());
  });
  test.after(async () => {
    await browser.close();
    if (!expectsErrors) assert.deepEqual(errors, []);
  });
  return context;
}

/** @param {string} what @param {() => unknown} look @returns {Promise<any>} Its first true answer. */
export async function until(what, look) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  return assert.fail(`gave up waiting for ${what}`);
}

/** @param {string} name A file of `tests/saves/v4`. */
export const frozen = (name) => readFileSync(new URL(`../saves/v4/${name}`, import.meta.url), 'utf8');

/** One tab with the game in it. */
export class Tab {
  /** @type {string[]} */
  milestones = [];

  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.page = page;
    /** @type {import('playwright-core').Frame} Where the game is. */
    this.frame = page.mainFrame();
    page.on('console', (line) => line.text().startsWith('milestone ') && this.milestones.push(line.text()));
  }

  /** @param {import('playwright-core').BrowserContext} context @param {string} query */
  static async open(context, query = '') {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(URL_OF_GAME + query);
    await tab.loaded();
    return tab;
  }

  async loaded() {
    await this.frame.waitForSelector('#status', { state: 'hidden' });
    await this.fade();
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  /** Waits by frames, so that a slow machine waits longer. @param {number} count */
  frames(count) {
    return this.frame.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async fade() {
    await this.frames(FADE.frames);
    await sleep(FADE.milliseconds);
  }

  /** @param {string} key @param {boolean} isDown */
  hold(key, isDown) {
    return isDown ? this.page.keyboard.down(key) : this.page.keyboard.up(key);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      for (const isDown of [true, false]) {
        await this.hold(key, isDown);
        await this.frames(2);
      }
    }
  }

  /** A press that does not wait to be heard, so it stays short on a slow machine. @param {string} key @param {number} frames */
  async nudge(key, frames) {
    const pressed = this.hold(key, true);
    await this.frames(frames);
    await Promise.all([pressed, this.hold(key, false)]);
    await this.frames(2);
  }

  /** From a title with no saves. */
  async startNewGame() {
    await this.press('Enter', 'Enter');
    await this.fade();
  }

  /** @returns {Promise<Record<string, string>>} */
  storage() {
    return this.frame.evaluate(() => ({ ...localStorage }));
  }

  /** @param {number} slot @returns {Promise<any>} What a slot holds, or null. */
  async saved(slot = 1) {
    return JSON.parse((await this.storage())[`bailiwick/saves/slot-${slot}.json`] ?? null);
  }

  /** The game as it stands, which it saves whenever its tab gains or loses focus. @param {number} slot */
  async state(slot = 1) {
    await this.frame.evaluate(() => dispatchEvent(new Event('focus')));
    return this.saved(slot);
  }

  /** Puts a code into the page's box, once the game has opened it. @param {string} code */
  async paste(code) {
    await this.frame.fill('#code', code);
    await this.frame.click('#code-confirm');
    await this.frames(4);
  }

  /** Keeps a screenshot if $BAILIWICK_PICTURES names a folder. @param {string} name */
  async picture(name) {
    const folder = process.env.BAILIWICK_PICTURES;
    if (folder) await this.page.screenshot({ path: `${folder}/${name}.png` });
  }
}
