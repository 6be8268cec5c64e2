// The page's half of the browser adapter, as an Emscripten library. web.c declares what crosses the border.
// Emscripten copies each function into the program as text, so only what is listed at the end can be referred to.
// Nothing is declared by destructuring, which the optimiser of Emscripten 3.1.6 takes for dead code.

/** @type {Record<number, TickpointPage>} Each attached page, by the address of its tp_web. */
const tpiPages = {};

/** @type {Record<number, string>} Runs of `KeyboardEvent.code`, each by the USB usage of its first. */
const tpiKeyRuns = {
    4: 'KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU ' +
        'KeyV KeyW KeyX KeyY KeyZ Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Enter Escape ' +
        'Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash',
    51: 'Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ' +
        'ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock ' +
        'NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 ' +
        'Numpad6 Numpad7 Numpad8 Numpad9 Numpad0 NumpadDecimal IntlBackslash ContextMenu Power NumpadEqual F13 F14 ' +
        'F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 Open Help',
    119: 'Select',
    121: 'Again Undo Cut Copy Paste Find AudioVolumeMute AudioVolumeUp AudioVolumeDown',
    133: 'NumpadComma',
    135: 'IntlRo KanaMode IntlYen Convert NonConvert',
    144: 'Lang1 Lang2 Lang3 Lang4 Lang5',
    155: 'Abort',
    163: 'Props',
    182: 'NumpadParenLeft NumpadParenRight',
    187: 'NumpadBackspace',
    208: 'NumpadMemoryStore NumpadMemoryRecall NumpadMemoryClear NumpadMemoryAdd NumpadMemorySubtract',
    216: 'NumpadClear NumpadClearEntry',
    224: 'ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight',
};

/** @param {string} code */
function tpiUsage(code) {
    const name = code.replace(/^OS/, 'Meta'); // WebKitGTK still uses the old name.
    for (const first in tpiKeyRuns) {
        const index = tpiKeyRuns[first].split(' ').indexOf(name);
        if (index >= 0) return Number(first) + index;
    }
    return 0;
}

/** @param {number} address */
function tpiText(address) {
    return new TextDecoder().decode(HEAPU8.slice(address, HEAPU8.indexOf(0, address)));
}

/** @param {KeyboardEvent | MouseEvent} event */
function tpiModifiers(event) {
    return (event.ctrlKey ? 1 : 0) | (event.shiftKey ? 2 : 0) | (event.altKey ? 4 : 0) | (event.metaKey ? 8 : 0);
}

/** @type {TickpointListen} */
const tpiListen = function (page, target, type, listener) {
    target.addEventListener(type, /** @type {EventListener} */ (listener), {passive: false});
    page.undo.push(() => target.removeEventListener(type, /** @type {EventListener} */ (listener)));
};

/**
 * Sets a style of the canvas, or with no value gives the page's own back.
 * @param {TickpointPage} page @param {string} name @param {string} [value]
 */
function tpiStyle(page, name, value) {
    if (value && !page.oldStyles.has(name)) page.oldStyles.set(name, page.canvas.style.getPropertyValue(name));
    if (page.oldStyles.has(name)) page.canvas.style.setProperty(name, value || page.oldStyles.get(name) || '');
    if (!value) page.oldStyles.delete(name);
}

/**
 * Returns where the drawing buffer is shown: inside the border and padding, and after any CSS scaling.
 * @param {HTMLCanvasElement} canvas
 */
function tpiContentBox(canvas) {
    const box = canvas.getBoundingClientRect();
    const style = getComputedStyle(canvas);
    const scale = {x: box.width / canvas.offsetWidth || 0, y: box.height / canvas.offsetHeight || 0};
    const inset = (/** @type {string} */ side) => parseFloat(style.getPropertyValue('padding-' + side)) +
        parseFloat(style.getPropertyValue('border-' + side + '-width')) || 0;
    return new DOMRect(box.x + inset('left') * scale.x, box.y + inset('top') * scale.y,
        box.width - (inset('left') + inset('right')) * scale.x,
        box.height - (inset('top') + inset('bottom')) * scale.y);
}

/** @param {TickpointPage} page */
function tpiMeasure(page) {
    const box = tpiContentBox(page.canvas);
    _tpi_web_resize(page.web, box.width, box.height, page.canvas.width, page.canvas.height);
    return box;
}

/** @param {TickpointPage} page */
function tpiFitBuffer(page) {
    const canvas = page.canvas;
    const box = tpiContentBox(canvas);
    const width = Math.round(box.width * devicePixelRatio), height = Math.round(box.height * devicePixelRatio);
    if (width <= 0 || height <= 0 || (width === canvas.width && height === canvas.height)) return;
    const style = getComputedStyle(canvas);
    const shown = new Map([['width', style.width], ['height', style.height]]);
    canvas.width = width;
    canvas.height = height;
    // A canvas with no CSS size is as large as its buffer, and would grow again in every frame.
    shown.forEach((length, name) => {
        if (Math.abs(parseFloat(style.getPropertyValue(name)) - parseFloat(length)) > 1) tpiStyle(page, name, length);
    });
}

/** @param {TickpointPage} page @param {PointerEvent} event */
function tpiOnPointer(page, event) {
    const box = tpiMeasure(page);
    const x = event.clientX - box.x, y = event.clientY - box.y;
    // In a frame, the press comes before the focus that it brings.
    if (event.type === 'pointerdown') _tpi_web_focus(page.web, true);
    if (event.pointerType === 'touch') {
        const phase = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'].indexOf(event.type);
        _tpi_web_touch(page.web, phase, event.pointerId, x, y);
        return;
    }
    if (event.type === 'pointercancel') {
        _tpi_web_buttons(page.web, -1, 0);
        return;
    }
    const moved = event.type === 'pointermove' ? 1 : 0;
    _tpi_web_cursor(page.web, x, y, event.screenX, event.screenY, event.movementX * moved, event.movementY * moved);
    _tpi_web_buttons(page.web, event.button, event.buttons);
    // Capture brings the release home from outside the canvas. It throws under a lock, and for a made-up pointer.
    if (event.type === 'pointerdown' && event.isTrusted && !document.pointerLockElement) {
        page.canvas.setPointerCapture(event.pointerId);
    }
}

/** @param {TickpointPage} page @param {TickpointWheelEvent} event */
function tpiOnWheel(page, event) {
    // Firefox gives lines only to those who ask for the mode before the deltas.
    const mode = event.deltaMode;
    const unit = mode === WheelEvent.DOM_DELTA_PAGE ? page.canvas.clientHeight : 1;
    const perStep = tpiUnitsPerClick(page, event) * unit || [120, 3, unit][mode];
    const x = event.deltaX * unit, y = event.deltaY * unit, z = event.deltaZ * unit;
    const lines = mode === WheelEvent.DOM_DELTA_LINE;
    if (_tpi_web_wheel(page.web, x, y, z, lines, perStep, tpiModifiers(event))) event.preventDefault();
}

/**
 * A click of the wheel is any number of pixels or lines, but the old `wheelDelta` is 120 a click in every engine.
 * Returns 0 where that says nothing: for a touchpad, whose `wheelDelta` is just three times its pixels.
 * @param {TickpointPage} page @param {TickpointWheelEvent} event
 */
function tpiUnitsPerClick(page, event) {
    const units = Math.abs(event.deltaY || event.deltaX);
    const old = Math.abs((event.deltaY ? event.wheelDeltaY : event.wheelDeltaX) || 0);
    if (!event.isTrusted || old === 0) return 0;
    const turn = /Chrome\//.test(navigator.userAgent) ? tpiUndoZoom(page, old) : old;
    const likeTouchpad = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL && Math.abs(old - 3 * units) <= 3;
    if (likeTouchpad) return turn % 120 === 0 ? units * 120 / turn : 0;
    if (turn !== 120 || page.apple || !/Firefox\//.test(navigator.userAgent)) return units * 120 / turn;
    // Firefox adds up the units of quick clicks, but not their `wheelDelta`. So the shortest seen is one click, except
    // on Apple's systems, which speed a wheel up.
    const kind = [event.deltaMode, event.deltaY ? 'y' : 'x', devicePixelRatio].join();
    return page.shortestClick[kind] = Math.min(units, page.shortestClick[kind] || units);
}

/**
 * Chromium divides `wheelDelta` by the page's zoom, and drops the fraction.
 * @param {TickpointPage} page @param {number} wheelDelta
 */
function tpiUndoZoom(page, wheelDelta) {
    const zoom = Math.round(60 * devicePixelRatio / page.displayScale) / 60; // Each level is a number of sixtieths.
    const clicks = Math.round(wheelDelta * zoom / 120);
    if (clicks > 0 && Math.abs(wheelDelta - 120 * clicks / zoom) < 1) return 120 * clicks;
    // A frame that its parent scales only seems to be zoomed.
    return wheelDelta % 120 === 0 ? wheelDelta : wheelDelta * zoom;
}

/**
 * `devicePixelRatio` is the page's zoom times the display's scale, and nothing tells either alone. But the zoom is how
 * much further the mouse goes on the screen than on the page, while the window stays as it is.
 * @param {TickpointPage} page @param {PointerEvent} event
 */
function tpiMeasureDisplayScale(page, event) {
    if (!event.isTrusted || event.pointerType !== 'mouse') return;
    const layout = [devicePixelRatio, screenX, innerWidth, Boolean(document.pointerLockElement)].join();
    const start = page.strokeStart;
    if (start && start.layout === layout) {
        const onScreen = Math.abs(event.screenX - start.screenX), onPage = Math.abs(event.clientX - start.clientX);
        if (onScreen < 8 || onPage === 0) return;
        page.displayScale = devicePixelRatio * onPage / onScreen;
    }
    page.strokeStart = {layout, screenX: event.screenX, clientX: event.clientX};
}

/**
 * A field of the page keeps all its keys, and a button or link those that work it.
 * @param {TickpointPage} page @param {KeyboardEvent} event
 */
function tpiIsPagesKey(page, event) {
    const target = event.composedPath()[0];
    if (!(target instanceof HTMLElement) || target === page.field || target === page.canvas) return false;
    const pressable = target.matches('button, a, summary, [type=button], [type=checkbox], [type=file], [type=submit]');
    if (pressable) return ['Enter', ' ', 'Tab'].includes(event.key);
    return target.isContentEditable || target.matches('input, select, textarea');
}

/** @param {TickpointPage} page @param {KeyboardEvent} event */
function tpiOnKey(page, event) {
    const down = event.type === 'keydown';
    const pages = tpiIsPagesKey(page, event);
    // Safari ends a composition before the Enter that commits it, which is then marked only by this code.
    if (down && (pages || event.isComposing || event.keyCode === 229)) return;
    if (down) _tpi_web_focus(page.web, true);
    const usage = tpiUsage(event.code);
    const modifiers = tpiModifiers(event);
    const typed = down && Array.from(event.key || '').length === 1 && event.key.codePointAt(0);
    // Only Chromium tells the layout. Elsewhere a label is learnt from a press, even a shortcut's, before that counts.
    const plain = !event.shiftKey && !event.altKey && !event.getModifierState('AltGraph');
    if (typed && plain && (!modifiers || !navigator.keyboard)) _tpi_web_label(page.web, usage, typed);
    const used = usage && _tpi_web_key(page.web, usage, down, event.repeat, modifiers);
    // Windows reports AltGr as Ctrl and Alt.
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const character = !shortcut && typed;
    const inField = event.target === page.field;
    if (used && !pages && !(inField && (character || event.key === 'Dead'))) event.preventDefault();
    // A tap of Alt would hand the keys to Firefox's menu bar, with no blur and no release of those that are held.
    if (event.key === 'Alt' && !pages) event.preventDefault();
    if (character && !inField) _tpi_web_character(page.web, character);
    if (down && page.lock === 'waiting') tpiRequestLock(page, true);
}

/** @param {TickpointPage} page */
function tpiReadLayout(page) {
    if (!navigator.keyboard) return;
    navigator.keyboard.getLayoutMap().then(layout => {
        if (tpiPages[page.web] !== page) return;
        layout.forEach((key, code) => _tpi_web_label(page.web, tpiUsage(code), key.codePointAt(0) || 0));
    }, () => {}); // A frame from another site isn't told.
}

/** @param {TickpointPage} page */
function tpiOnLockChange(page) {
    const locked = document.pointerLockElement === page.canvas;
    if (locked && page.lock === 'cancelled') return document.exitPointerLock();
    if (locked || page.lock === 'cancelled') page.lock = 'idle';
    if (tpiPages[page.web] === page) _tpi_web_locked(page.web, locked, false);
}

/**
 * Some browsers grant a lock for a while after a gesture, and WebKit only inside the gesture's own handler.
 * @param {TickpointPage} page @param {string} [reason] The name of the error, from a browser that gives one.
 */
function tpiOnLockError(page, reason = 'NotAllowedError') {
    if (page.lock === 'cancelled') page.lock = 'idle';
    if (page.lock !== 'asked') return;
    const lacksGesture = (navigator.userActivation && !navigator.userActivation.isActive) ||
        (reason === 'NotAllowedError' && !page.askedInGesture);
    page.lock = lacksGesture ? 'waiting' : 'idle';
    if (!lacksGesture) _tpi_web_locked(page.web, false, true);
}

/** @param {TickpointPage} page @param {boolean} inGesture */
function tpiRequestLock(page, inGesture) {
    if (!page.canvas.requestPointerLock) return _tpi_web_locked(page.web, false, true);
    page.lock = 'asked';
    page.askedInGesture = inGesture;
    const unadjustedMovement = page.hasRawMotion;
    const answer = page.canvas.requestPointerLock({unadjustedMovement});
    page.lockIsPromised = Boolean(answer);
    if (!answer) return;
    answer.then(() => tpiOnLockChange(page), error => {
        if (!unadjustedMovement || error.name !== 'NotSupportedError') return tpiOnLockError(page, error.name);
        // This second try is outside the gesture, so the next one must leave raw motion out from the start.
        page.hasRawMotion = false;
        if (page.lock === 'asked') tpiRequestLock(page, false);
        else tpiOnLockError(page);
    });
}

/** @param {TickpointPage} page @param {string} text */
function tpiType(page, text) {
    for (const character of text) _tpi_web_character(page.web, character.codePointAt(0) || 0);
}

/**
 * Accents, input methods, pasting and on-screen keyboards all need a real field, so an unseen one takes the focus.
 * Nothing outside a fullscreen canvas can take it, so then the field goes inside.
 * @param {TickpointPage} page
 */
function tpiAddField(page) {
    const field = document.createElement('input');
    const box = tpiContentBox(page.canvas);
    field.style.cssText = `position:fixed;left:${box.x}px;top:${box.y}px;width:1px;opacity:0;pointer-events:none`;
    field.autocapitalize = field.autocomplete = 'off';
    // The text is read from the events, as WebKit keeps no value in a field inside a canvas.
    const take = (/** @type {InputEvent | CompositionEvent} */ event) => {
        if (page.field === field) tpiType(page, event.data || '');
        field.value = '';
    };
    field.addEventListener('input', event => {
        const input = /** @type {InputEvent} */ (event);
        if (!input.isComposing && !/Composition/.test(input.inputType)) take(input);
    });
    field.addEventListener('compositionend', take);
    if (page.canvas.matches(':fullscreen')) page.canvas.append(field);
    else page.canvas.after(field);
    return field;
}

/**
 * Chromium types into no field inside a canvas, but lets the canvas itself be one.
 * @param {TickpointPage} page
 */
function tpiMakeCanvasEditable(page) {
    const editor = page.canvas.editContext = new EditContext();
    let composing = false;
    const take = () => {
        if (composing) return;
        if (page.canvas.editContext === editor) tpiType(page, editor.text);
        editor.updateText(0, editor.text.length, '');
        editor.updateSelection(0, 0);
    };
    editor.addEventListener('textupdate', take);
    editor.addEventListener('compositionstart', () => composing = true);
    editor.addEventListener('compositionend', () => {
        composing = false;
        take();
    });
    return page.canvas;
}

/** @param {TickpointPage} page @param {boolean} on */
function tpiSetTextEntry(page, on) {
    const old = page.field;
    page.field = undefined;
    if (old === page.canvas) page.canvas.editContext = null;
    else if (old) old.remove();
    if (!on) return;
    const editable = page.canvas.matches(':fullscreen') && 'EditContext' in window;
    page.field = editable ? tpiMakeCanvasEditable(page) : tpiAddField(page);
    page.field.focus({preventScroll: true});
}

/** @param {TickpointPage} page */
function tpiAddListeners(page) {
    const web = page.web, canvas = page.canvas;
    for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])) {
        tpiListen(page, canvas, type, event => tpiOnPointer(page, event));
    }
    for (const type of /** @type {const} */ (['mousedown', 'mouseup', 'auxclick'])) {
        tpiListen(page, canvas, type, event => _tpi_web_keeps_button(web, event.button) && event.preventDefault());
    }
    // Chromium ends a capture when the left button comes up, though another is still down.
    for (const type of /** @type {const} */ (['pointermove', 'pointerup'])) {
        tpiListen(page, window, type, event => {
            if (event.pointerType !== 'touch') _tpi_web_buttons(web, -1, event.buttons);
        });
    }
    tpiListen(page, window, 'pointermove', event => tpiMeasureDisplayScale(page, event));
    tpiListen(page, canvas, 'pointerleave', event => event.pointerType !== 'touch' && _tpi_web_leave(web));
    tpiListen(page, canvas, 'contextmenu', event => _tpi_web_keeps_menu(web) && event.preventDefault());
    tpiListen(page, canvas, 'selectstart', event => event.preventDefault());
    tpiListen(page, canvas, 'wheel', event => tpiOnWheel(page, event));
    tpiListen(page, canvas, 'click', () => {
        if (page.lock === 'waiting') tpiRequestLock(page, true);
        if (page.field) page.field.focus({preventScroll: true});
    });
    tpiListen(page, window, 'keydown', event => tpiOnKey(page, event));
    tpiListen(page, window, 'keyup', event => tpiOnKey(page, event));
    // sokol_app cancels each character before it reaches the field.
    tpiListen(page, window, 'keypress', event => {
        const lost = event.target === page.field && event.defaultPrevented && !event.metaKey;
        if (lost && Array.from(event.key).length === 1) tpiType(page, event.key);
    });
    tpiListen(page, window, 'blur', () => _tpi_web_focus(web, false));
    tpiListen(page, window, 'focus', () => {
        _tpi_web_focus(web, true);
        tpiReadLayout(page);
    });
    tpiListen(page, document, 'visibilitychange', () => _tpi_web_focus(web, !document.hidden && document.hasFocus()));
    tpiListen(page, canvas, 'paste', event => {
        if (page.field === canvas && event.clipboardData) tpiType(page, event.clipboardData.getData('text'));
    });
    tpiListen(page, document, 'fullscreenchange', () => tpiSetTextEntry(page, Boolean(page.field)));
    tpiListen(page, document, 'pointerlockchange', () => tpiOnLockChange(page));
    tpiListen(page, document, 'pointerlockerror', () => page.lockIsPromised || tpiOnLockError(page));
}

/** @param {string} selector */
function tpiFindCanvas(selector) {
    try {
        if (selector) return document.querySelector(selector);
        return Module['canvas'] || Module.sapp_emsc_target || document.querySelector('canvas'); // sokol_app sets that.
    } catch {
        return null; // It is no selector at all.
    }
}

/** @param {number} web @param {number} selector @param {boolean} fixedBuffer */
function tpi_page_attach(web, selector, fixedBuffer) {
    if (typeof window === 'undefined' || typeof document === 'undefined') return 1;
    const canvas = tpiFindCanvas(tpiText(selector));
    if (!(canvas instanceof HTMLCanvasElement)) return 2;
    /** @type {TickpointPage} */
    const page = tpiPages[web] = {
        web, canvas, fixedBuffer, undo: [], oldStyles: new Map(), lock: 'idle', hasRawMotion: true,
        apple: /Mac|iPhone|iPad/.test(navigator.userAgent), displayScale: devicePixelRatio, shortestClick: {},
    };
    const oldSize = {width: canvas.width, height: canvas.height};
    if (!fixedBuffer) page.undo.push(() => Object.assign(canvas, oldSize));
    _tpi_web_system(web, page.apple, /Windows/.test(navigator.userAgent));
    tpiAddListeners(page);
    tpiReadLayout(page);
    return 0;
}

/** @param {number} web @param {boolean} keepFingers */
function tpi_page_update(web, keepFingers) {
    const page = tpiPages[web];
    if (!page.fixedBuffer) tpiFitBuffer(page);
    tpiMeasure(page);
    tpiStyle(page, 'touch-action', keepFingers ? 'none' : undefined);
    tpiStyle(page, '-webkit-touch-callout', keepFingers ? 'none' : undefined); // iOS's long press fires no event.
}

/** @param {number} web @param {boolean} lock */
function tpi_page_lock(web, lock) {
    const page = tpiPages[web];
    if (lock) return tpiRequestLock(page, false);
    page.lock = page.lock === 'asked' || page.lock === 'cancelled' ? 'cancelled' : 'idle';
    if (document.pointerLockElement === page.canvas) document.exitPointerLock();
}

/** @param {number} web @param {number} css */
function tpi_page_cursor(web, css) {
    tpiStyle(tpiPages[web], 'cursor', tpiText(css));
}

/** @param {number} web @param {boolean} on */
function tpi_page_text_entry(web, on) {
    tpiSetTextEntry(tpiPages[web], on);
}

/** @param {number} web */
function tpi_page_detach(web) {
    const page = tpiPages[web];
    for (const name of Array.from(page.oldStyles.keys())) tpiStyle(page, name);
    for (const undo of page.undo) undo();
    delete tpiPages[web];
}

/** @param {number} index */
function tpiController(index) {
    try {
        const pad = navigator.getGamepads()[index];
        return pad && pad.connected ? pad : null;
    } catch {
        return null; // The page isn't secure, or its policy forbids pads.
    }
}

/**
 * @param {number} index @param {number} name @param {number} nameSize @param {number} read
 * @param {number} mostButtons @param {number} mostAxes
 */
function tpi_page_read_controller(index, name, nameSize, read, mostButtons, mostAxes) {
    const pad = tpiController(index);
    if (!pad) return false;
    HEAPU8.fill(0, name, name + nameSize).set(new TextEncoder().encode(pad.id).subarray(0, nameSize - 1), name);
    const buttons = pad.buttons.slice(0, mostButtons).map(button => button.value), axes = pad.axes.slice(0, mostAxes);
    HEAPF32.set([Number(pad.mapping === 'standard'), buttons.length, axes.length].concat(buttons), read / 4);
    HEAPF32.set(axes, read / 4 + 3 + mostButtons);
    return true;
}

/** @param {number} index @param {number} strongMagnitude @param {number} weakMagnitude @param {number} seconds */
function tpi_page_rumble(index, strongMagnitude, weakMagnitude, seconds) {
    const pad = tpiController(index);
    if (!pad || !pad.vibrationActuator) return;
    const duration = Math.min(seconds, 5) * 1000; // A longer effect is refused.
    pad.vibrationActuator.playEffect('dual-rumble', {duration, strongMagnitude, weakMagnitude}).catch(() => {});
}

const tpiHelpers = Object.fromEntries(Object.entries({
    tpiPages, tpiKeyRuns, tpiUsage, tpiText, tpiModifiers, tpiListen, tpiStyle, tpiContentBox, tpiMeasure, tpiFitBuffer,
    tpiOnPointer, tpiOnWheel, tpiUnitsPerClick, tpiIsPagesKey, tpiOnKey, tpiReadLayout, tpiOnLockChange,
    tpiOnLockError, tpiRequestLock, tpiType, tpiAddField, tpiMakeCanvasEditable, tpiSetTextEntry, tpiAddListeners,
    tpiFindCanvas, tpiController, tpiUndoZoom, tpiMeasureDisplayScale,
}).map(([name, helper]) => ['$' + name, helper]));

mergeInto(LibraryManager.library, {
    ...tpiHelpers, tpi_page_attach__deps: Object.keys(tpiHelpers), tpi_page_attach, tpi_page_update, tpi_page_lock,
    tpi_page_cursor, tpi_page_text_entry, tpi_page_detach, tpi_page_read_controller, tpi_page_rumble,
});
