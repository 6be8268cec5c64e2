// A run played by real input in Chromium ends on the same hash natively, and again in the page.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {test} from 'node:test';
import {build, until} from './browser.mjs';
import {address, download, newPage, playBack, settle, tickpoint} from './game_page.mjs';

/** @typedef {import('playwright-core').Page} Page */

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

/** Plays a game, and returns its recording and last line. @param {Page} page @param {string} game */
async function play(page, game) {
    await page.goto(`${address}/${game}.html`);
    await page.waitForSelector('#download:enabled');
    for (const [x, y] of [[320, 200], [250, 240], [400, 170], [330, 260]]) {
        await settle(page);
        await page.mouse.move(x - 30, y);
        await page.mouse.down();
        await page.mouse.move(game === 'cubes' ? x : x - 30, y);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await page.mouse.up();
    }
    await settle(page);
    const recording = await download(page, game);
    return {recording, result: await shownResult(page)};
}

for (const game of ['village', 'arena', 'crates', 'cubes', 'squad']) {
    test(`${game} recorded by real clicks replays natively and in the page`, async t => {
        const page = await newPage(t);
        /** @type {Error[]} */
        const errors = [];
        page.on('pageerror', error => errors.push(error));

        const {recording, result} = await play(page, game);
        await page.screenshot({path: join(build, 'pages', `${game}.png`)});
        assert.equal(runNatively(game, '--replay', recording), result);
        const frames = tickpoint('dump', recording);
        assert.match(frames, /"click": ?true|"pressed"/, 'the clicks never reached the game');

        await playBack(page, recording);
        assert.equal(await shownResult(page), result);
        assert.deepEqual(errors, []);
    });
}
