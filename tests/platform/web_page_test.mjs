// The browser's adapter in Chromium: keys, text, pads, and sharing the page.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {test} from 'node:test';
import {until} from './browser.mjs';
import {probeFolder, probeTest} from './page_probe.mjs';

probeTest('keys are known by their code', async probe => {
    const names = {
        KeyA: 'a', Digit0: '0', Backslash: 'backslash', Semicolon: 'semicolon', ArrowUp: 'arrow_up', Help: 'help',
        Numpad0: 'numpad0', F24: 'f24', AudioVolumeDown: 'audio_volume_down', NonConvert: 'non_convert',
        Lang5: 'lang5', NumpadClearEntry: 'numpad_clear_entry', AltRight: 'alt_right',
    };
    for (const code of ['Fn', ...Object.keys(names)]) {
        await probe.run(`dispatchEvent(new KeyboardEvent('keydown', {code: '${code}'}));
                         dispatchEvent(new KeyboardEvent('keyup', {code: '${code}'}))`);
    }
    await probe.report();
    assert.deepEqual(probe.keys, [...Object.values(names), 'p'].map(name => `heard key.${name}`));
});

probeTest('a label is learnt from a press', async probe => {
    await probe.report();
    await probe.devTools.send('Input.dispatchKeyEvent', {type: 'keyDown', code: 'KeyW', key: 'z'});
    await probe.expect('+forward');
    assert.equal((await probe.report()).label, 'Z');
});

const onMac = {userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)'};
const onWindows = {userAgent: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64)'};

/**
 * Sends key events with no frame between them, as a system does those of one stroke.
 * @param {import('./page_probe.mjs').Probe} probe @param {[string, object][]} events
 */
function sendKeys(probe, ...events) {
    return probe.run(`for (const event of ${JSON.stringify(events)}) dispatchEvent(new KeyboardEvent(...event))`);
}

probeTest('on macOS a release that Meta hides comes with its own, and auto-repeat undoes it', async (probe, page) => {
    await page.keyboard.down('Meta');
    await page.keyboard.down('w');
    await probe.expect('+forward');
    await probe.devTools.send('Input.dispatchKeyEvent', {type: 'keyDown', code: 'KeyW', key: 'w', modifiers: 4});
    await probe.expect('-forward', '+forward');
    await page.keyboard.up('Meta');
    await probe.expect('-forward');
    await sendKeys(probe, ['keydown', {code: 'KeyW', repeat: true}]);
    await probe.expect('+forward');
}, onMac);

probeTest('a repeat that WebKitGTK fails to mark is no new press', async probe => {
    await sendKeys(probe, ['keydown', {code: 'KeyW'}], ['keydown', {code: 'ShiftLeft'}], ['keydown', {code: 'KeyW'}]);
    await probe.expect('+forward');
    await probe.report();
    await probe.report();
});

probeTest('on macOS each edge of Caps Lock is a whole stroke', async probe => {
    for (const type of ['keydown', 'keyup', 'keydown', 'keydown']) {
        await sendKeys(probe, [type, {code: 'CapsLock'}]);
        await probe.expect('+caps', '-caps');
    }
}, onMac);

probeTest('on Windows AltGr presses no Ctrl, and Ctrl still makes chords', async (probe, page) => {
    await sendKeys(probe, ['keydown', {code: 'ControlLeft'}], ['keydown', {code: 'AltRight', key: 'AltGraph'}],
        ['keydown', {code: 'KeyS'}], ...['KeyS', 'ControlLeft', 'AltRight'].map(
            code => /** @type {[string, object]} */ (['keyup', {code}])));
    await probe.report();
    assert.deepEqual(probe.keys, ['heard key.alt_right', 'heard key.s', 'heard key.p']);
    await page.keyboard.press('Control+s');
    await probe.expect('+save', '-save');
}, onWindows);

probeTest('the Enter with which Safari commits a composition is no press', async probe => {
    await sendKeys(probe, ['keydown', {code: 'Enter', keyCode: 229}], ['keyup', {code: 'Enter', keyCode: 13}]);
    await probe.report();
    assert.deepEqual(probe.keys, ['heard key.p']);
});

probeTest('a hidden tab releases everything, and fires no tap', async (probe, page) => {
    await page.keyboard.down('q');
    await page.keyboard.down('w');
    await probe.expect('+forward');
    await probe.run(`Object.defineProperty(document, 'hidden', {value: true});
                     document.dispatchEvent(new Event('visibilitychange'))`);
    await probe.expect('blurred', '-forward');
    await page.keyboard.up('q');
    await page.keyboard.down('Space');
    await probe.expect('focused', '+jump');
});

probeTest('only bound keys are kept from the page', async (probe, page) => {
    const wanted = {'Space': true, 'Control+s': true, 's': false, 'PageDown': false, 'Control+h': false};
    for (const [keys, blocked] of Object.entries(wanted)) {
        assert.equal(await probe.blocks('keydown', () => page.keyboard.press(keys)), blocked, keys);
    }
});

probeTest('the page has its wheel, fingers and menu unless the game binds them', async (probe, page) => {
    const rightClick = (x = 100) => page.mouse.click(x, 100, {button: 'right'});
    assert.equal(await probe.blocks('contextmenu', () => rightClick(700)), false);
    assert.equal(await probe.blocks('contextmenu', rightClick), true);
    await probe.expect('+right', '-right');
    assert.equal(await probe.blocks('wheel', () => page.mouse.wheel(0, 120)), true);
    await probe.expect('+wheel_down', '-wheel_down');
    await page.keyboard.press('c');
    await probe.waitFor('canvas.style.touchAction === ""');
    assert.equal(await probe.blocks('contextmenu', rightClick), false);
    await page.mouse.wheel(0, 120);
    await probe.waitFor('scrollY > 0');
});

probeTest('the menu can be suppressed always or never', async (probe, page) => {
    const rightClick = () => page.mouse.click(100, 100, {button: 'right'});
    await probe.attach({menu: 2});
    assert.equal(await probe.blocks('contextmenu', rightClick), false);
    await page.keyboard.press('c');
    await probe.waitFor('canvas.style.touchAction === ""');
    await probe.run('Module._probe_detach()');
    await probe.attach({menu: 1});
    assert.equal(await probe.blocks('contextmenu', rightClick), true);
}, {detached: true});

probeTest("the page's own fields and buttons keep their keys", async (probe, page) => {
    await page.locator('#name').pressSequentially('w w');
    assert.equal(await page.inputValue('#name'), 'w w');
    assert.equal(await probe.blocks('keydown', () => page.press('#button', 'Space')), false);
    await page.keyboard.down('w');
    await probe.expect('+forward');
});

probeTest('text entry takes keys and composed text, once each', async (probe, page) => {
    await page.keyboard.press('F2');
    await probe.expect('typing');
    await page.keyboard.press('w');
    await probe.expect('typed w');
    await probe.devTools.send('Input.imeSetComposition', {text: 'に', selectionStart: 1, selectionEnd: 1});
    await probe.devTools.send('Input.insertText', {text: '日本😀'});
    await probe.expect('typed 日本😀');
    await page.keyboard.press('F2');
    await probe.waitFor('document.querySelectorAll("input").length === 1');
    await probe.report();
});

probeTest('a character is typed though another listener cancels it, as that of sokol_app does', async (probe, page) => {
    await probe.run('addEventListener("keypress", event => event.preventDefault(), true)');
    await page.keyboard.press('F2');
    await probe.expect('typing');
    for (const key of 'wq') {
        await page.keyboard.press(key);
        await probe.expect(`typed ${key}`);
    }
});

probeTest('an input method works in a fullscreen canvas, and after it', async (probe, page) => {
    await page.keyboard.press('F2');
    await probe.expect('typing');
    for (const change of [() => page.keyboard.press('F4'), () => probe.run('document.exitFullscreen()')]) {
        await change();
        await probe.expect('fullscreen');
        await probe.devTools.send('Input.imeSetComposition', {text: 'に', selectionStart: 1, selectionEnd: 1});
        await probe.devTools.send('Input.insertText', {text: '日本'});
        await probe.expect('typed 日本');
        await page.keyboard.press('w');
        await probe.expect('typed w');
    }
});

// No pad can be plugged into Chromium here, so the page is given one in the standard layout.
probeTest('a pad connects, plays, rumbles and is unplugged in mid-press', async (probe, page) => {
    await probe.run(`
        pad = {id: 'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', connected: true,
               mapping: 'standard', axes: [0.5, -1, 0, 0], buttons: [1, 0, 0, 0, 0, 0, 0, 0.25].map(value => ({value})),
               vibrationActuator: {playEffect: async (...effect) => { window.effect = effect; }}};
        navigator.getGamepads = () => [null, pad];`);
    await probe.expect('+jump');
    const state = await probe.report();
    assert.deepEqual([state.stick, state.trigger, state.family], [[0.5, 1], 0.25, 1]);
    await page.keyboard.press('r');
    await probe.waitFor('window.effect');
    const effect = {duration: 250, strongMagnitude: 1, weakMagnitude: 0};
    assert.deepEqual(await probe.run('effect'), ['dual-rumble', effect]);
    await probe.run('pad = null');
    await probe.expect('-jump');
});

/** Asks the browser itself. @param {import('./page_probe.mjs').Probe} probe */
async function listeners(probe) {
    const types = [];
    for (const expression of ['window', 'document', 'canvas']) {
        const {result} = await probe.devTools.send('Runtime.evaluate', {expression});
        const found = await probe.devTools.send('DOMDebugger.getEventListeners', {objectId: result.objectId ?? ''});
        types.push(...found.listeners.map(listener => `${expression} ${listener.type}`));
    }
    return types;
}

probeTest('detaching leaves no listener, lock, style or held key', async (probe, page) => {
    const look = '[canvas.width, canvas.height, canvas.style.cssText, document.querySelectorAll("*").length]';
    const before = [await listeners(probe), await probe.run(look)];
    await probe.attach();
    assert.ok((await listeners(probe)).includes('canvas pointerdown'));
    await page.keyboard.press('h');
    await page.keyboard.press('l');
    await probe.expect('locked');
    await page.mouse.down({button: 'middle'});
    await probe.expect('+middle');
    await page.keyboard.press('F2');
    await probe.expect('typing');
    await probe.run('Module._probe_detach()');
    await until(() => probe.lines.includes('-middle'), () => 'the release');
    await probe.waitFor('!document.pointerLockElement');
    assert.deepEqual([await listeners(probe), await probe.run(look)], before);
}, {detached: true});

for (const selector of ['#nothing', '#name', '#']) {
    probeTest(`attaching to ${selector} fails cleanly`, async probe => {
        await probe.attach({selector});
        await probe.expect(`refused ${selector}: the page has no such canvas`);
    }, {detached: true});
}

test('attaching under Node fails cleanly', () => {
    // Emscripten would load its module with Node's `fetch`, which can't read a file.
    const script = `delete globalThis.fetch; require(${JSON.stringify(join(probeFolder, 'probe_web.js'))})`;
    const run = () => execFileSync(process.execPath, ['-e', script], {stdio: 'pipe'});
    assert.throws(run, {status: 1, message: /hello: there is no window: this isn't/});
});
