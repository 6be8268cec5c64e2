// The games on a phone, worked by fingers in Chromium.
import assert from 'node:assert/strict';
import {join} from 'node:path';
import {test} from 'node:test';
import {build} from './browser.mjs';
import {address, download, fingersOn, newPage, openGame, press, settle, tickpoint} from './game_page.mjs';

/** @typedef {import('playwright-core').Page} Page */

const phone = {hasTouch: true, isMobile: true};
const upright = {...phone, viewport: {width: 390, height: 780}};
const sideways = {...phone, viewport: {width: 844, height: 390}};

/**
 * Opens a game on an upright phone. Its fingers take points from the top left of the canvas, which is 390 by 600.
 * @param {import('node:test').TestContext} t @param {string} game
 */
async function openUpright(t, game) {
    const page = await openGame(t, `${game}.html`, upright);
    await page.addStyleTag({content: '#turn { display: none; } main { flex: none; height: 600px; }'});
    await settle(page);
    const touch = await fingersOn(page);
    /** One finger lands on the first place, moves to any others, and lifts. @param {number[][]} places */
    async function stroke(...places) {
        for (const place of places) await touch(place === places[0] ? 'touchStart' : 'touchMove', place);
        await touch('touchEnd');
    }
    return {page, touch, stroke, frames: async () => tickpoint('dump', await download(page, `${game}_touch`))};
}

test('two fingers move and aim at once from the first touch, wherever they land, and a third dashes', async t => {
    const {touch, frames} = await openUpright(t, 'arena');
    await touch('touchStart', [30, 470], [350, 580]);
    await touch('touchMove', [90, 470], [350, 520]);
    await touch('touchStart', [90, 470], [350, 520], [257, 418]);
    await touch('touchEnd');
    assert.match(await frames(), /"pressed": \["dash"\], "values": \{"move": \[1, 0\], "aim": \[0, 1\]\}/);
});

test('a finger drags a box and a card in squad, and sends with a tap', async t => {
    const {stroke, frames} = await openUpright(t, 'squad');
    await stroke([20, 200], [100, 300], [195, 440]);
    await stroke([195, 535], [190, 420], [180, 300]);
    await stroke([300, 300]);
    const played = await frames();
    assert.match(played, /"phase": "end".*"attached": "fe01/);
    assert.match(played, /"target": "card:archer.1", "drag": \{"phase": "end"/);
    assert.match(played, /"click": true, "button": "right"/);
});

test('a finger orbits in cubes', async t => {
    const {stroke, frames} = await openUpright(t, 'cubes');
    await stroke([100, 300], [280, 300]);
    assert.match(await frames(), /"values": \{"drag": \[50, 0\]\}/);
});

test('a finger hits a hint or a level 20 points from its middle', async t => {
    const {stroke, frames} = await openUpright(t, 'crates');
    await stroke([195, 100]);
    await stroke([262, 573 - 20]);
    await stroke([262, 573 + 20]);
    await stroke([124 + 20, 88 + 20]);
    const played = await frames();
    assert.equal(played.match(/"pressed": \["restart"\]/g)?.length, 2);
    assert.match(played, /"command": "level.3"/);
});

/** Returns the width of each white key cap along the foot of crates, left to right. @param {Page} page */
async function keyCaps(page) {
    const row = await page.evaluate(async () => {
        // WebGL's picture can be read only in the frame that drew it.
        await new Promise(requestAnimationFrame);
        const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
        const copy = new OffscreenCanvas(canvas.width, canvas.height);
        const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (copy.getContext('2d'));
        pen.drawImage(canvas, 0, 0);
        return Array.from(pen.getImageData(0, canvas.height - 35, canvas.width, 1).data.filter((_, i) => i % 4 === 0));
    });
    return (row.map(red => red > 200 ? '#' : ' ').join('').match(/#{10,}/g) ?? []).map(cap => cap.length);
}

test('crates prompts a finger to tap, and names no key until one is pressed', async t => {
    const page = await openGame(t, 'crates.html', sideways);
    await page.touchscreen.tap(100, 100);
    await settle(page);
    const byTouch = await keyCaps(page);
    await press(page, 'z');
    const byKeys = await keyCaps(page);
    assert.deepEqual([byTouch.length, byKeys.length], [1, 5]);
    assert.ok(byTouch[0] < byKeys[1], '"Tap" is narrower than "Click"');
});

/** Runs in the page. A game uploads each glyph once, at its size on the screen, so this notes their heights there. */
function noteGlyphs() {
    const upload = WebGLRenderingContext.prototype.texSubImage2D;
    /** @this {WebGLRenderingContext} @param {unknown[]} words */
    WebGLRenderingContext.prototype.texSubImage2D = function (...words) {
        document.body.dataset.glyphs = `${document.body.dataset.glyphs ?? ''} ${Number(words[5]) / devicePixelRatio}`;
        Reflect.apply(upload, this, words);
    };
}

for (const game of ['arena', 'crates', 'cubes', 'squad', 'village']) {
    test(`the text of ${game} can be read on an upright phone`, async t => {
        const page = await newPage(t, {...upright, deviceScaleFactor: 2});
        await page.addInitScript(noteGlyphs);
        await page.goto(`${address}/${game}.html`);
        await page.waitForSelector('#download:enabled');
        await settle(page);
        await page.screenshot({path: join(build, 'pages', `${game}_upright.png`)});
        const noted = await page.getAttribute('body', 'data-glyphs') ?? '';
        const heights = noted.split(' ').map(Number).filter(Boolean).sort((a, b) => a - b);
        // Below the first quarter come dots and commas. A small letter is 6 points high in 12-point text.
        const smallLetter = heights[Math.floor(heights.length / 4)];
        assert.ok(smallLetter >= 6, `a small letter is ${smallLetter} points high`);
    });
}

for (const [held, device] of Object.entries({upright, sideways})) {
    test(`a phone held ${held} shows the page's buttons and message whole`, async t => {
        const page = await openGame(t, 'arena.html', device);
        await download(page, held);
        await page.screenshot({path: join(build, 'pages', `${held}.png`)});
        assert.equal(await page.getByText('Turn your phone').isVisible(), device === upright);
        for (const part of await page.locator('footer > :not([hidden])').all()) {
            const text = await part.innerText(), box = await part.boundingBox();
            assert.ok(box && box.x + box.width <= device.viewport.width, text);
            assert.ok(box.y + box.height <= device.viewport.height, text);
            assert.ok(await part.evaluate(element => element.scrollWidth <= element.clientWidth), text);
            assert.ok(text.startsWith('ticks=') || Math.min(box.width, box.height) >= 44, text);
        }
    });
}
