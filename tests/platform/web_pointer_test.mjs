// The browser's adapter in Chromium: the canvas, the mouse, fingers and the lock.
import assert from 'node:assert/strict';
import {corner, probeTest} from './page_probe.mjs';

probeTest('positions are physical pixels from the corner of the canvas', async (probe, page) => {
    await probe.moveTo(100, 60);
    const state = await probe.report();
    assert.deepEqual([state.size, state.scale, state.cursor, state.inside], [[800, 600], 2, [200, 120], true]);
    const screen = await probe.run('[screenX, screenY]');
    assert.ok(state.desktop[0] >= 2 * (screen[0] + corner.x + 100) && state.desktop[1] >= 2 * (corner.y + 60));
    await page.mouse.move(700, 500);
    const left = await probe.report();
    assert.deepEqual([left.cursor, left.inside], [[200, 120], false]);
}, {deviceScaleFactor: 2});

probeTest('a canvas that is moved, resized, scrolled or scaled is followed', async (probe, page) => {
    await probe.run('Object.assign(canvas.style, {left: "95px", top: "125px", width: "200px"}); scrollTo(0, 100)');
    await probe.waitFor('canvas.width === 400');
    await page.mouse.click(110, 50);
    await probe.expect('click 20 40', '+left', '-left');
    assert.deepEqual((await probe.report()).size, [400, 600]);

    await probe.run('Object.assign(canvas.style, {transformOrigin: "0 0", transform: "scale(2)"})');
    await probe.waitFor('canvas.width === 800');
    await page.mouse.click(115, 55);
    await probe.expect('click 20 40', '+left', '-left');
}, {deviceScaleFactor: 2});

probeTest('a fixed buffer is left alone, and positions are in its pixels', async (probe, page) => {
    await probe.run('canvas.width = 200; canvas.height = 75');
    await probe.attach({fixedBuffer: true});
    await page.mouse.click(corner.x + 100, corner.y + 100);
    await probe.expect('click 50 25', '+left', '-left');
    assert.deepEqual((await probe.report()).size, [200, 75]);
}, {detached: true, deviceScaleFactor: 2});

probeTest('a canvas with no CSS size keeps its size on the page', async probe => {
    await probe.attach({selector: '#bare'});
    await probe.report();
    assert.deepEqual((await probe.report()).size, [400, 200]);
    assert.equal(await probe.run('bare.clientWidth'), 200);
}, {detached: true, deviceScaleFactor: 2});

probeTest('two buttons are down at once, and come up outside the canvas', async (probe, page) => {
    await probe.moveTo(10, 20);
    await page.mouse.down();
    await probe.expect('click 10 20', '+left');
    await page.mouse.down({button: 'right'});
    await probe.expect('+right');
    await page.mouse.up();
    await probe.expect('-left');
    await page.mouse.move(700, 500);
    await page.mouse.up({button: 'right'});
    await probe.expect('-right');
});

probeTest('a button dragged in from the page is no press', async (probe, page) => {
    await page.mouse.move(700, 500);
    await page.mouse.down();
    await probe.moveTo(10, 20);
    await page.mouse.up();
    assert.deepEqual((await probe.report()).cursor, [10, 20]);
});

probeTest('a pen acts as a mouse', async probe => {
    for (const type of /** @type {const} */ (['mousePressed', 'mouseReleased'])) {
        await probe.devTools.send('Input.dispatchMouseEvent', {
            type, x: corner.x + 30, y: corner.y + 40, pointerType: 'pen', button: 'left', clickCount: 1,
            buttons: type === 'mousePressed' ? 1 : 0,
        });
    }
    await probe.expect('click 30 40', '+left', '-left');
});

probeTest('a tap is one click', async (probe, page) => {
    await page.touchscreen.tap(corner.x + 100, corner.y + 50);
    await probe.expect('click 200 100', '+left', '-left');
    assert.equal((await probe.report()).inside, false);
}, {hasTouch: true, deviceScaleFactor: 2});

probeTest('a cancelled finger is no click', async probe => {
    await probe.touch('touchStart', [100, 100]);
    await probe.touch('touchCancel');
    await probe.report();
}, {hasTouch: true});

probeTest('two fingers pinch', async probe => {
    await probe.waitFor('canvas.style.touchAction === "none"');
    await probe.report();
    await probe.touch('touchStart', [180, 100], [220, 100]);
    for (const spread of [40, 60, 80]) await probe.touch('touchMove', [200 - spread, 100], [200 + spread, 100]);
    await probe.touch('touchEnd');
    assert.equal((await probe.report()).pinch, 120);
}, {hasTouch: true});

probeTest('a finger drags, though no gesture is bound', async (probe, page) => {
    await page.keyboard.press('c');
    await probe.waitFor('canvas.style.touchAction === ""');
    await page.keyboard.press('g');
    await probe.waitFor('canvas.style.touchAction === "none"');
    await probe.report();
    await probe.touch('touchStart', [100, 200]);
    for (const y of [160, 120, 80]) await probe.touch('touchMove', [100, y]);
    await probe.touch('touchEnd');
    await probe.expect('dragged');
}, {hasTouch: true});

probeTest('a bound swipe keeps the fingers from the page', async (probe, page) => {
    await page.keyboard.press('c');
    await probe.waitFor('canvas.style.touchAction === ""');
    await page.keyboard.press('j');
    await probe.waitFor('canvas.style.touchAction === "none"');
}, {hasTouch: true});

probeTest('the wheel has three modes and z', async probe => {
    const modes = [
        {wheel: {deltaMode: 0, deltaY: 60}, steps: [0, -0.5, 0], pixels: [0, -60, 0]},
        {wheel: {deltaMode: 0, deltaZ: 240}, steps: [0, 0, 2], pixels: [0, 0, 240]},
        {wheel: {deltaMode: 1, deltaX: 1.5}, steps: [0.5, 0, 0], pixels: [24, 0, 0]},
        {wheel: {deltaMode: 2, deltaY: -0.5}, steps: [0, 0.5, 0], pixels: [0, 152, 0]},
    ];
    for (const {wheel, steps, pixels} of modes) {
        await probe.run(`canvas.dispatchEvent(new WheelEvent('wheel', ${JSON.stringify(wheel)}))`);
        const turned = await probe.report();
        assert.deepEqual([turned.steps, turned.pixels], [steps, pixels]);
    }
});

probeTest('a click of the wheel is one step, however many pixels it scrolls', async (probe, page) => {
    await probe.moveTo(10, 10);
    await page.mouse.wheel(0, 100);
    await probe.expect('+wheel_down', '-wheel_down');
    const state = await probe.report();
    assert.deepEqual([state.steps, state.pixels], [[0, -1, 0], [0, -100, 0]]);
});

probeTest("a lock that the game's own code takes is left alone", async (probe, page) => {
    await page.evaluate('canvas.requestPointerLock()');
    await probe.expect('locked');
    await probe.report();
    assert.ok(await probe.run('document.pointerLockElement === canvas'));
});

probeTest('a lock is granted, lost and taken again', async (probe, page) => {
    await probe.moveTo(100, 100);
    await page.keyboard.press('l');
    await probe.expect('locked');
    await probe.run('document.exitPointerLock()');
    await probe.expect('lost');
    await page.keyboard.press('l');
    await probe.expect('locked');
    assert.ok(await probe.run('document.pointerLockElement === canvas'));
    await page.keyboard.press('u');
    await probe.expect('free');
    await probe.waitFor('!document.pointerLockElement');
});

probeTest('a lock asked for before any gesture waits for one', async (probe, page) => {
    await probe.run(`new Promise(done => {
        document.addEventListener('pointerlockerror', () => setTimeout(done, 200));
        Module._probe_lock();
    })`);
    await page.keyboard.press('x');
    await probe.expect('locked');
});

probeTest('confinement, which no browser has, is logged', async (probe, page) => {
    await page.keyboard.press('k');
    await probe.expect('log the platform refused to hold the cursor, so it stays visible and free');
});

probeTest('the cursor takes a shape, or hides', async (probe, page) => {
    await page.keyboard.press('h');
    await probe.waitFor('canvas.style.cursor === "pointer"');
    await page.keyboard.press('i');
    await probe.waitFor('canvas.style.cursor === "none"');
});
