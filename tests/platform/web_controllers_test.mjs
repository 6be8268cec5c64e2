// The browser's adapter in Chromium: joysticks, the pads' extra buttons, and shortcuts by symbol.
// No controller can be plugged into Chromium here, so the page is given one.
import assert from 'node:assert/strict';
import {probeTest} from './page_probe.mjs';

/**
 * @param {import('./page_probe.mjs').Probe} probe @param {string} id @param {string} mapping
 * @param {number} buttonCount @param {number[]} down
 */
function plug(probe, id, mapping, buttonCount, ...down) {
    const buttons = Array.from({length: buttonCount}, (_, index) => ({value: Number(down.includes(index))}));
    const pad = JSON.stringify({id, mapping, buttons, connected: true, axes: [0.25, 0, 0, 0]});
    return probe.run(`pad = ${pad}; navigator.getGamepads = () => [null, pad]; 0`);
}

probeTest('a controller with no layout is a joystick, whose unheard pedal is not half pressed', async probe => {
    await plug(probe, 'G29 Racing Wheel (Vendor: 046d Product: c24f)', '', 25, 0, 19);
    await probe.expect('+horn');
    const state = await probe.report();
    assert.deepEqual([state.wheel, state.family], [0.25, -1]);
    await probe.run('pad.axes[1] = -0.1');
    await probe.expect('+gas');
    await probe.run('pad.axes[1] = 1');
    await probe.expect('-gas');
    await probe.run('pad = null');
    await probe.expect('-horn');
});

probeTest('a joystick past the limits is logged', async probe => {
    await plug(probe, 'Cockpit', '', 200, 19);
    await probe.expect('log joystick 1 works only up to the limits of 128 buttons, 16 axes and 4 hats', '+horn');
});

probeTest('the button after the standard layout is the touchpad or share, and A is only A', async probe => {
    await plug(probe, 'DualSense (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)', 'standard', 18, 0, 17);
    await probe.expect('+jump', '+touchpad');
    await probe.run('pad = null');
    await probe.expect('-jump', '-touchpad');
    await plug(probe, 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)', 'standard', 18, 17);
    await probe.expect('+share');
    await probe.report();
});

for (const [system, ours, pages] of [['Macintosh', 'Meta', 'Control'], ['X11; Linux', 'Control', 'Meta']]) {
    probeTest(`on ${system} undo is ${ours}+Z, and the page keeps ${pages}+Z`, async (probe, page) => {
        await probe.report();
        assert.equal(await probe.blocks('keydown', () => page.keyboard.press(`${pages}+z`)), false);
        await probe.report();
        assert.equal(await probe.blocks('keydown', () => page.keyboard.press(`${ours}+z`)), true);
        await probe.expect('+undo', '-undo');
    }, {userAgent: `Mozilla/5.0 (${system})`});
}

probeTest('where the layout is not told, the first Ctrl+Z on a French keyboard is undo', async (probe, page) => {
    await probe.run('delete Navigator.prototype.keyboard');
    await probe.attach();
    await probe.report();
    await page.keyboard.down('Control');
    await probe.devTools.send('Input.dispatchKeyEvent', {type: 'keyDown', code: 'KeyW', key: 'z', modifiers: 2});
    await probe.expect('+undo');
}, {detached: true});
