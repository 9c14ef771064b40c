// Times the web package at 1280×720. `cargo xtask bench --web` runs it, with the number of frames to time.
import { launch, Tab, URL_OF_GAME } from './browser.js';

const PLACES = ['surface', 'pool:deep_swamp', 'cave:the_base', 'maze:25', 'fight:guardian_auditor'];
const WARM_UP_FRAMES = 60;
const WINDOW = { viewport: { width: 1280, height: 720 } };

/** Runs in the page. @param {number} count @returns {Promise<number>} In milliseconds. */
async function medianFrame(count) {
  const lengths = [];
  for (let last = await new Promise(requestAnimationFrame); lengths.length < count; ) {
    const now = await new Promise(requestAnimationFrame);
    lengths.push(now - last);
    last = now;
  }
  return lengths.sort((a, b) => a - b)[Math.floor(count / 2)];
}

const browser = await launch();
const title = await browser.newPage(WINDOW);
await title.goto(URL_OF_GAME);
await title.waitForSelector('#status', { state: 'hidden', timeout: 0 });
await new Tab(title).frames(1);
console.log(`To the title, with nothing cached: ${Math.round(await title.evaluate(() => performance.now()))} ms`);
await title.close();

console.log('| Place | Median frame |\n|---|---|');
for (const place of PLACES) {
  const context = await browser.newContext(WINDOW);
  const tab = await Tab.open(context, `?seed=bailiwick&start=${place}`);
  await tab.frames(WARM_UP_FRAMES);
  const median = await tab.page.evaluate(medianFrame, Number(process.argv[2]));
  console.log(`| \`${place}\` | ${median.toFixed(1)} ms |`);
  await context.close();
}
await browser.close();
