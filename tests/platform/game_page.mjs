// A game's page in Chromium, worked as a player would.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {after} from 'node:test';
import {build, launch, serve} from './browser.mjs';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {import('playwright-core').BrowserContextOptions} Device */
/** @typedef {import('node:test').TestContext} TestContext */

export const address = await serve(join(build, 'web'));
const browser = await launch();
after(() => browser.close());

/** Returns an empty page, which lasts as long as the test. @param {TestContext} t @param {Device} device */
export async function newPage(t, device = {viewport: {width: 640, height: 420}}) {
    const context = await browser.newContext(device);
    context.setDefaultTimeout(120000);
    t.after(() => context.close());
    return context.newPage();
}

/** Returns a page whose game has begun. @param {TestContext} t @param {string} path @param {Device} [device] */
export async function openGame(t, path, device) {
    const page = await newPage(t, device);
    await page.goto(`${address}/${path}`);
    await page.waitForSelector('#download:enabled');
    await settle(page);
    return page;
}

/** Waits until the game has ticked, and drawn what came of it. @param {Page} page */
export async function settle(page) {
    for (let i = 0; i < 4; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** @param {Page} page @param {string[]} keys */
export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await settle(page);
    }
}

/** Puts these fingers on the glass, and no others. @param {Page} page */
export async function fingersOn(page) {
    const devTools = await page.context().newCDPSession(page);
    /** @param {'touchStart' | 'touchMove' | 'touchEnd'} type @param {number[][]} fingers */
    return async (type, ...fingers) => {
        await devTools.send('Input.dispatchTouchEvent', {type, touchPoints: fingers.map(([x, y], id) => ({x, y, id}))});
        await settle(page);
    };
}

/** Downloads the recording, and returns its path. @param {Page} page @param {string} name */
export async function download(page, name) {
    const [file] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    const recording = join(build, 'pages', `${name}.tpr`);
    await file.saveAs(recording);
    return recording;
}

/** @param {Page} page @param {string} recording */
export async function playBack(page, recording) {
    await Promise.all([page.waitForEvent('load'), page.setInputFiles('#play', recording)]);
}

/** Waits for the page to say more than that it is loading, and checks what. @param {Page} page @param {RegExp} text */
export async function expectNotice(page, text) {
    assert.match(await page.locator('#notice:visible:not(:has(progress))').innerText(), text);
}

/** @param {string[]} words */
export const tickpoint = (...words) => execFileSync(join(build, 'desktop/bin/tickpoint'), words, {encoding: 'utf8'});
