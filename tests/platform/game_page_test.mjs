// The page around a game: it keeps the recording, and says what is going on.
import assert from 'node:assert/strict';
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {chromium} from 'playwright-core';
import {build, launchOptions, until} from './browser.mjs';
import {address, download, expectNotice, newPage, openGame, playBack, press, tickpoint} from './game_page.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** Checks that a recording is whole, and ends on the hash that the page shows. @param {Page} page */
async function expectWholeRecording(page) {
    const lines = tickpoint('dump', await download(page, 'ended')).trim().split('\n').map(line => JSON.parse(line));
    const last = lines.filter(line => line.tick).at(-1);
    assert.equal(await page.textContent('#status'), `ticks=${last.tick} hash=${last.hash}`);
}

/** @param {Page} page */
async function expectPicture(page) {
    const colours = await page.locator('#picture:visible').evaluate(element => {
        const {width, height} = /** @type {HTMLCanvasElement} */ (element);
        const pen = /** @type {HTMLCanvasElement} */ (element).getContext('2d');
        return new Set(new Uint32Array(pen?.getImageData(0, 0, width, height).data.buffer ?? [])).size;
    });
    assert.ok(colours > 100, `the picture has ${colours} colours`);
}

for (const [game, ...keys] of [['arena'], ['village', 'Enter']]) {
    test(`the recording of the ${game} can be had after Quit`, async t => {
        const page = await openGame(t, `${game}.html`);
        await press(page, ...keys, 'Escape', 'ArrowUp', 'Enter');
        await expectNotice(page, /^The game has ended.\nYou can still download/);
        await expectWholeRecording(page);
    });
}

test('a lost WebGL context is told of, and the recording is kept', async t => {
    const page = await openGame(t, 'crates.html');
    await page.evaluate(() => {
        document.querySelector('canvas')?.getContext('webgl')?.getExtension('WEBGL_lose_context')?.loseContext();
    });
    await expectNotice(page, /took away the graphics/);
    await expectWholeRecording(page);
});

test('closing the tab asks first, until the play is downloaded', async t => {
    const page = await openGame(t, 'crates.html');
    await press(page, 'Enter');
    const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({runBeforeUnload: true})]);
    assert.equal(dialog.type(), 'beforeunload');
    await dialog.dismiss();

    assert.match(tickpoint('dump', await download(page, 'kept')), /"pressed": \["confirm"\]/);
    page.on('dialog', again => again.dismiss());
    await Promise.all([page.waitForEvent('close'), page.close({runBeforeUnload: true})]);
});

// The browser takes this shortcut before any page, so only real keys in a real window show what it does.
test('Ctrl with W asks first', async t => {
    const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']);
    const env = {...process.env, DISPLAY: `:${String(await once(server.stdout, 'data')).trim()}`};
    // With no graphics card, the usual driver of a window often loses its first WebGL context, which ends the game.
    const args = [...launchOptions.args, '--use-angle=swiftshader'];
    const browser = await chromium.launch({...launchOptions, args, headless: false, env});
    t.after(() => browser.close().finally(() => server.kill()));
    const page = await browser.newPage({viewport: {width: 640, height: 420}});
    page.setDefaultTimeout(120000);
    await page.goto(`${address}/arena.html`);
    await page.waitForSelector('#download:enabled');

    const asked = page.waitForEvent('dialog');
    /** @param {string} script */
    const xdotool = script => execFileSync('xdotool', script.split(' '), {env});
    // The shortcut could overtake the click that begins the play.
    await page.evaluate(() => addEventListener('pointerup', () => document.title = 'clicked'));
    await until(async () => xdotool('mousemove 300 300 click 1') && await page.title() === 'clicked', () => 'a click');
    xdotool('key ctrl+w');
    assert.equal((await asked).type(), 'beforeunload');
});

test('Space reaches the game after "Play one back" is left with no file', async t => {
    const page = await openGame(t, 'crates.html');
    await Promise.all([page.waitForEvent('filechooser'), page.getByText('Play one back').click()]);
    await press(page, 'Space');
    assert.match(tickpoint('dump', await download(page, 'space')), /"pressed": \["confirm"\]/);
});

test('an address gives its options, and the rest of it is ignored', async t => {
    const page = await openGame(t, 'crates.html?utm_source=x&seed=7&fbclid=y');
    assert.match(tickpoint('dump', await download(page, 'shared')), /"seed": "0x7"/);
});

test('a bad option shows its own error, as text', async t => {
    const page = await newPage(t);
    await page.goto(`${address}/crates.html?seed=<b>abc`);
    await expectNotice(page, /^crates: --seed needs a whole number.*"<b>abc"$/);
    assert.ok(await page.isDisabled('#download'));
});

test('a run that wants no window shows its result', async t => {
    const page = await newPage(t);
    await page.goto(`${address}/crates.html?monkey&ticks=50`);
    await expectNotice(page, /ticks=50 hash=/);
    await expectWholeRecording(page);
});

test('a recording ends on its last picture, and says whether it matched', async t => {
    const page = await newPage(t);
    await page.goto(`${address}/crates.html?ticks=30`);
    await expectNotice(page, /^The game has ended/);
    const recording = await download(page, 'short');
    await playBack(page, recording);
    await expectNotice(page, /^The recording played to its end, and matched.$/);
    await expectPicture(page);

    const text = join(build, 'pages', 'desync.jsonl'), desync = join(build, 'pages', 'desync.tpr');
    writeFileSync(text, tickpoint('dump', recording).replace(/("tick": 30,.*"hash": ")\w+/, '$10123456789abcdef'));
    tickpoint('dump', text, '-o', desync);
    await playBack(page, desync);
    await expectNotice(page, /^The recording didn't match.\n.*the state differs at tick 30/);
    await expectPicture(page);

    writeFileSync(desync, readFileSync(join(build, 'web/index.html')));
    await playBack(page, desync);
    await expectNotice(page, /^replay.tpr: .*replay/);
});

test('a watched run or recording that is stopped says so, and is no mismatch', async t => {
    const page = await newPage(t);
    await page.goto(`${address}/crates.html?monkey&ticks=100000`);
    await expectNotice(page, /ticks=100000 hash=/);
    await playBack(page, await download(page, 'long'));
    await page.waitForSelector('#notice', {state: 'hidden'});
    await press(page, 'Escape');
    await expectNotice(page, /^You stopped the recording before its end.$/);

    const watched = await openGame(t, 'crates.html?monkey&ticks=100000&watch');
    await press(watched, 'Escape');
    await expectNotice(watched, /^You stopped the run before its end.\nYou can still download/);
});

for (const file of ['crates.js', 'crates.wasm']) {
    test(`a slow download of ${file} shows progress, and a failed one says so`, async t => {
        const page = await newPage(t);
        let fail = () => {};
        const failed = new Promise(resolve => fail = () => resolve(null));
        await page.route(`**/${file}`, route => failed.then(() => route.abort()));
        const asked = page.waitForRequest(`**/${file}`);
        await page.goto(`${address}/crates.html`, {waitUntil: 'commit'});
        await asked;
        await page.waitForSelector('#notice progress');
        fail();
        await expectNotice(page, /^The game didn't load/);
    });
}

test('each page of the index links back to it, with no asking', async t => {
    const page = await newPage(t);
    await page.goto(`${address}/index.html`);
    for (const name of await page.locator('h2').allInnerTexts()) {
        await page.getByRole('heading', {name}).click();
        await page.waitForSelector(name === 'Hello' ? 'text=W, A, S, D' : '#download:enabled');
        await page.keyboard.press('w');
        await page.getByText('All games').click();
        await page.waitForURL('**/index.html');
    }
});
