// A run played by real input in Chromium ends on the same hash natively, and again in the page.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {build, launch, serve, until} from './browser.mjs';

/** @typedef {import('playwright-core').Page} Page */

const address = await serve(join(build, 'web'));
const browser = await launch();
after(() => browser.close());

const lastLine = /ticks=(\d+) hash=\w+/;

/** @param {string} game @param {string[]} options */
function runNatively(game, ...options) {
    const printed = execFileSync(join(build, 'gcc-O3/bin', game), options, {encoding: 'utf8', env: {}});
    return printed.trim().split('\n').at(-1);
}

/** @param {Page} page */
async function shownResult(page) {
    const shown = async () => lastLine.exec(await page.textContent('#status') ?? '');
    await until(shown, () => 'a hash on the page');
    return (await shown() ?? [''])[0];
}

/** @param {Page} page @param {number} count */
async function waitFrames(page, count) {
    for (let i = 0; i < count; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Plays a game, and returns its recording and last line. @param {Page} page @param {string} game */
async function play(page, game) {
    await page.goto(`${address}/${game}.html`);
    await page.waitForSelector('#download:enabled');
    for (const [x, y] of [[320, 200], [250, 240], [400, 170], [330, 260]]) {
        await waitFrames(page, 4);
        await page.mouse.move(x - 30, y);
        await page.mouse.down();
        await page.mouse.move(game === 'cubes' ? x : x - 30, y);
        await waitFrames(page, 1);
        await page.mouse.up();
    }
    await waitFrames(page, 4);
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    const recording = join(build, 'pages', `${game}.tpr`);
    await download.saveAs(recording);
    return {recording, result: await shownResult(page)};
}

for (const game of ['village', 'arena', 'crates', 'cubes', 'squad']) {
    test(`${game} recorded by real clicks replays natively and in the page`, async () => {
        const page = await browser.newPage({viewport: {width: 640, height: 420}});
        page.setDefaultTimeout(120000);
        /** @type {Error[]} */
        const errors = [];
        page.on('pageerror', error => errors.push(error));

        const {recording, result} = await play(page, game);
        await page.screenshot({path: join(build, 'pages', `${game}.png`)});
        assert.equal(runNatively(game, '--replay', recording), result);
        const frames = execFileSync(join(build, 'desktop/bin/tickpoint'), ['dump', recording], {encoding: 'utf8'});
        assert.match(frames, /"click": ?true|"pressed"/, 'the clicks never reached the game');

        await Promise.all([page.waitForEvent('load'), page.setInputFiles('#play', recording)]);
        assert.equal(await shownResult(page), result);
        assert.deepEqual(errors, []);
        await page.close();
    });
}
