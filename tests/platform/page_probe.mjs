// Drives page_probe.c, and reads the lines that probe.c prints.
import assert from 'node:assert/strict';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {build, launch, serve, until} from './browser.mjs';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{selector?: string, menu?: number, fixedBuffer?: boolean}} Attachment */

export const probeFolder = join(build, 'pages/tests/platform');
const address = await serve(probeFolder);
const browser = await launch();
after(() => browser.close());

/** Where the canvas's content starts in the page, in CSS pixels. */
export const corner = {x: 50, y: 30};

export class Probe {
    /** @param {Page} page @param {import('playwright-core').CDPSession} devTools */
    constructor(page, devTools) {
        this.page = page;
        this.devTools = devTools;
        /** @type {string[]} */
        this.lines = [];
        /** @type {string[]} */
        this.keys = [];
        page.on('pageerror', error => this.lines.push(`error ${error.message}`));
        page.on('console', line => (line.text().startsWith('heard') ? this.keys : this.lines).push(line.text()));
    }

    /** @param {Attachment} attachment */
    async attach({selector = '#canvas', menu = 0, fixedBuffer = false} = {}) {
        const values = JSON.stringify([selector, menu, fixedBuffer]);
        await this.run(`Module.ccall('probe_attach', null, ['string', 'number', 'boolean'], ${values})`);
    }

    /** Runs a script in the page. Unlike Playwright's `evaluate`, this is no gesture. @param {string} expression */
    async run(expression) {
        const request = {expression, returnByValue: true, awaitPromise: true};
        const answer = await this.devTools.send('Runtime.evaluate', request);
        assert.equal(answer.exceptionDetails, undefined);
        return answer.result.value;
    }

    /** @param {string} expression */
    waitFor(expression) {
        return until(() => this.run(`Boolean(${expression})`), () => expression);
    }

    /** Waits for the next lines, which must be these. @param {string[]} wanted */
    async expect(...wanted) {
        await until(() => this.lines.length >= wanted.length, () => `wanted ${wanted}, got ${this.lines}`);
        assert.deepEqual(this.lines.splice(0, wanted.length), wanted);
    }

    /** Returns the state, and fails if anything else was printed first. */
    async report() {
        await this.page.keyboard.press('p');
        await until(() => this.lines.length, () => 'a report');
        assert.match(this.lines[0], /^{/);
        return JSON.parse(this.lines.shift() ?? '');
    }

    /** Moves to a place on the canvas. @param {number} x @param {number} y */
    moveTo(x, y) {
        return this.page.mouse.move(corner.x + x, corner.y + y);
    }

    /** @param {'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel'} type @param {number[][]} fingers */
    touch(type, ...fingers) {
        const touchPoints = fingers.map(([x, y], id) => ({x: corner.x + x, y: corner.y + y, id}));
        return this.devTools.send('Input.dispatchTouchEvent', {type, touchPoints});
    }

    /**
     * Returns whether the page was kept from the last event of a type that `cause` brings.
     * @param {string} type @param {() => unknown} cause
     */
    async blocks(type, cause) {
        await this.run(`seen = []; addEventListener('${type}', event => seen.push(event))`);
        await cause();
        await this.waitFor('seen.length');
        return this.run('seen.at(-1).defaultPrevented');
    }
}

/**
 * Declares a test with a fresh page, to whose canvas the adapter is attached unless `detached` is set.
 * @param {string} name @param {(probe: Probe, page: Page) => Promise<void>} body
 * @param {import('playwright-core').BrowserContextOptions & {detached?: boolean}} options
 */
export function probeTest(name, body, {detached, ...options} = {}) {
    test(name, {timeout: 180_000}, async () => {
        const page = await browser.newPage({viewport: {width: 800, height: 600}, ...options});
        try {
            const probe = new Probe(page, await page.context().newCDPSession(page));
            await page.goto(`${address}/page_probe.html`);
            await probe.expect('ready');
            if (!detached) await probe.attach();
            await body(probe, page);
        } finally {
            await page.close();
        }
    });
}
