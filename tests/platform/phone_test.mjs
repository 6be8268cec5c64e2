// The games on a phone, worked by fingers in Chromium.
import assert from 'node:assert/strict';
import {join} from 'node:path';
import {test} from 'node:test';
import {build} from './browser.mjs';
import {download, fingersOn, openGame, press, settle, tickpoint} from './game_page.mjs';

/** @typedef {import('playwright-core').Page} Page */

const phone = {hasTouch: true, isMobile: true};
const upright = {...phone, viewport: {width: 390, height: 780}};
const sideways = {...phone, viewport: {width: 844, height: 390}};

/**
 * Opens a game at half its design size, in the page's top left corner. Its fingers take design pixels.
 * @param {import('node:test').TestContext} t @param {string} game
 */
async function openHalved(t, game) {
    const page = await openGame(t, `${game}.html`, sideways);
    await page.addStyleTag({content: 'main { flex: none; width: 480px; height: 270px; }'});
    await settle(page);
    const fingers = await fingersOn(page);
    /** @type {typeof fingers} */
    const touch = (type, ...places) => fingers(type, ...places.map(([x, y]) => [x / 2, y / 2]));
    /** One finger lands on the first place, moves to any others, and lifts. @param {number[][]} places */
    async function stroke(...places) {
        for (const place of places) await touch(place === places[0] ? 'touchStart' : 'touchMove', place);
        await touch('touchEnd');
    }
    return {page, touch, stroke, frames: async () => tickpoint('dump', await download(page, `${game}_touch`))};
}

test('two fingers move and aim at once from the first touch, wherever they land, and a third dashes', async t => {
    const {touch, frames} = await openHalved(t, 'arena');
    await touch('touchStart', [60, 300], [760, 500]);
    await touch('touchMove', [160, 300], [760, 400]);
    await touch('touchStart', [160, 300], [760, 400], [676, 470]);
    await touch('touchEnd');
    assert.match(await frames(), /"pressed": \["dash"\], "values": \{"move": \[1, 0\], "aim": \[0, 1\]\}/);
});

test('a finger drags a box and a card in squad, and sends with a tap', async t => {
    const {stroke, frames} = await openHalved(t, 'squad');
    await stroke([300, 150], [450, 250], [600, 390]);
    await stroke([480, 470], [485, 380], [490, 280]);
    await stroke([600, 330]);
    const played = await frames();
    assert.match(played, /"phase": "end".*"attached": "fe01/);
    assert.match(played, /"target": "card:archer.1", "drag": \{"phase": "end"/);
    assert.match(played, /"click": true, "button": "right"/);
});

test('a finger orbits in cubes', async t => {
    const {stroke, frames} = await openHalved(t, 'cubes');
    await stroke([300, 300], [500, 300]);
    assert.match(await frames(), /"values": \{"drag": \[50, 0\]\}/);
});

/** Returns the width of each white key cap along the foot of crates, left to right. @param {Page} page */
async function keyCaps(page) {
    const row = await page.evaluate(async () => {
        // WebGL's picture can be read only in the frame that drew it.
        await new Promise(requestAnimationFrame);
        const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(960, 540).getContext('2d'));
        pen.drawImage(/** @type {HTMLCanvasElement} */ (document.querySelector('canvas')), 0, 0, 960, 540);
        return Array.from(pen.getImageData(0, 502, 960, 1).data.filter((_, i) => i % 4 === 0));
    });
    return (row.map(red => red > 200 ? '#' : ' ').join('').match(/#{10,}/g) ?? []).map(cap => cap.length);
}

test('crates prompts a finger to tap, and names no key until one is pressed', async t => {
    const {page, stroke} = await openHalved(t, 'crates');
    await page.addStyleTag({content: 'main { width: 960px; height: 540px; }'});
    await stroke([200, 200]);
    const byTouch = await keyCaps(page);
    await press(page, 'z');
    const byKeys = await keyCaps(page);
    assert.deepEqual([byTouch.length, byKeys.length], [1, 5]);
    assert.ok(byTouch[0] < byKeys[1], '"Tap" is narrower than "Click"');
});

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
