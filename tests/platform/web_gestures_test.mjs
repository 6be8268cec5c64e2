// The browser's adapter in Chromium: gestures by real touch events.
import assert from 'node:assert/strict';
import {probeTest} from './page_probe.mjs';

/** @typedef {import('./page_probe.mjs').Probe} Probe */

/**
 * Declares a test in which a bound long press is all that keeps fingers from the page.
 * @param {string} name @param {(probe: Probe) => Promise<void>} body
 */
function gestureTest(name, body) {
    probeTest(name, async (probe, page) => {
        await probe.waitFor('canvas.style.touchAction === "none"');
        await page.keyboard.press('c');
        await probe.waitFor('canvas.style.touchAction === ""');
        await page.keyboard.press('F6');
        await probe.waitFor('canvas.style.touchAction === "none"');
        await probe.report();
        await body(probe);
    }, {hasTouch: true});
}

/**
 * Lands the fingers, takes them through each place in turn and lifts them, all between two ticks.
 * @param {Probe} probe @param {number[][][]} places
 */
async function stroke(probe, ...places) {
    await probe.run('Module._probe_pause(true); lifted = 0; canvas.onpointerup = () => lifted++; 0');
    for (const fingers of places) await probe.touch(fingers === places[0] ? 'touchStart' : 'touchMove', ...fingers);
    await probe.touch('touchEnd');
    await probe.waitFor(`lifted === ${places[0].length}`);
    await probe.run('Module._probe_pause(false)');
}

gestureTest('a long press is held, opens no menu and is no tap', async probe => {
    const openMenu = () => probe.run(`
        canvas.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))`);
    assert.equal(await probe.blocks('contextmenu', openMenu), false);
    await probe.touch('touchStart', [100, 100]);
    await probe.expect('+hold');
    assert.equal(await probe.blocks('contextmenu', openMenu), true);
    await probe.touch('touchEnd');
    await probe.expect('-hold');
    await probe.report();
});

gestureTest('a swipe goes by its longer axis, and leaves the page still', async probe => {
    await probe.page.keyboard.press('j');
    await probe.report();
    await stroke(probe, [[200, 250]], [[210, 180]], [[220, 100]]);
    await probe.expect('+swipe', '-swipe');
    await stroke(probe, [[300, 100]], [[220, 110]], [[150, 130]]);
    await probe.expect('+swipe_left', '-swipe_left');
    assert.equal(await probe.run('scrollY'), 0);
});

gestureTest('one finger drags, counted from where it landed', async probe => {
    await stroke(probe, [[100, 100]], [[125, 110]], [[135, 80]]);
    assert.deepEqual((await probe.report()).finger_drag, [35, -20]);
});

gestureTest('two fingers rotate', async probe => {
    await stroke(probe, [[150, 150], [250, 150]], [[165, 115], [235, 185]], [[200, 100], [200, 200]]);
    const {rotation, finger_drag: drag} = await probe.report();
    assert.ok(Math.abs(rotation - 90) < 0.01, `turned ${rotation}`);
    assert.deepEqual(drag, [0, 0]);
});

gestureTest('a floating stick rests where the finger lands', async probe => {
    await probe.page.keyboard.press('F8');
    await probe.expect('floating');
    await probe.run('canvas.onpointerdown = canvas.onpointermove = event => window.lastY = event.offsetY; 0');
    await probe.touch('touchStart', [30, 250]);
    await probe.waitFor('window.lastY');
    assert.deepEqual((await probe.report()).stick, [0, 0]);
    await probe.touch('touchMove', [50, 230]);
    await probe.waitFor('lastY < 240');
    assert.deepEqual((await probe.report()).stick, [0.5, 0.5]);
});
