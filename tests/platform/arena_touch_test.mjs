// The arena's on-screen controls, worked by fingers in Chromium.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {build, launch, serve} from './browser.mjs';

const address = await serve(join(build, 'web'));
const browser = await launch();
after(() => browser.close());

test('two fingers move and aim at once from wherever they land, and a third dashes', async () => {
    // The view is then at half its design size, in the page's top left corner.
    const page = await browser.newPage({viewport: {width: 480, height: 400}, hasTouch: true});
    page.setDefaultTimeout(120000);
    await page.goto(`${address}/arena.html`);
    await page.addStyleTag({content: 'body { display: block; } main { height: 270px; }'});
    await page.waitForSelector('#download:enabled');
    const devTools = await page.context().newCDPSession(page);

    /** @param {'touchStart' | 'touchMove' | 'touchEnd'} type @param {number[][]} fingers in design pixels */
    async function touch(type, ...fingers) {
        const touchPoints = fingers.map(([x, y], id) => ({x: x / 2, y: y / 2, id}));
        await devTools.send('Input.dispatchTouchEvent', {type, touchPoints});
        for (let i = 0; i < 4; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
    }

    await touch('touchStart', [480, 200]);
    await touch('touchEnd');
    await touch('touchStart', [60, 300], [760, 500]);
    await touch('touchMove', [160, 300], [760, 400]);
    await touch('touchStart', [160, 300], [760, 400], [676, 470]);
    await touch('touchEnd');

    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    const recording = join(build, 'pages', 'arena_touch.tpr');
    await download.saveAs(recording);
    const frames = execFileSync(join(build, 'desktop/bin/tickpoint'), ['dump', recording], {encoding: 'utf8'});
    assert.match(frames, /"pressed": \["dash"\], "values": \{"move": \[1, 0\], "aim": \[0, 1\]\}/);
});
