// The page around a game. It records every run, and turns "?seed=7&monkey&watch" into the game's command line.
/* global Module, FS */
/* eslint max-lines-per-function: "off" -- The one long function only keeps these names apart from Emscripten's. */
(function () {
    // Those that name no file. Whatever else is in the address, such as a shared link's "utm_source", isn't the game's.
    const options = [
        'seed', 'seeds', 'ticks', 'bot', 'monkey', 'explore', 'watch', 'goal', 'seconds', 'memory', 'sync-test',
        'shrink', 'help',
    ];
    const replayKey = 'replay:' + location.pathname;
    const status = /** @type {HTMLOutputElement} */ (document.getElementById('status'));
    const notice = /** @type {HTMLElement} */ (document.getElementById('notice'));
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('canvas'));
    const picture = /** @type {HTMLCanvasElement} */ (document.getElementById('picture'));
    const download = /** @type {HTMLButtonElement} */ (document.getElementById('download'));
    const choose = /** @type {HTMLButtonElement} */ (document.getElementById('choose'));
    const play = /** @type {HTMLInputElement} */ (document.getElementById('play'));
    const game = (location.pathname.split('/').pop() || 'game').replace(/\.html$/, '');
    const replay = sessionStorage.getItem(replayKey);

    /** @type {string[]} */
    const printed = [];
    /** @type {string[]} */
    const complaints = [];
    let playing = false;
    let unsaved = false;

    /** @param {string} line */
    function print(line) {
        console.log(line);
        printed.push(line);
        if (line.startsWith('ticks=')) status.textContent = line;
    }

    /** @param {string} line */
    function complain(line) {
        console.log(line);
        // What to type next is no help on a page.
        if (!/^(Try .* --help| +(its replay|repeat it):)/.test(line)) complaints.push(line);
    }

    /** @returns {string[]} */
    function liveArguments() {
        const list = ['--record', 'run.tpr'];
        new URLSearchParams(location.search).forEach((value, name) => {
            if (options.includes(name)) list.push('--' + name, ...(value ? [value] : []));
        });
        return list;
    }

    /** Says how a run ended, and offers what it recorded. @param {string} text @param {boolean} isFault */
    function finish(text, isFault) {
        playing = false;
        download.disabled = !FS.analyzePath('run.tpr').exists;
        notice.textContent = text.trim() + (download.disabled ? '' : '\nYou can still download the recording.');
        notice.className = isFault ? 'fault' : '';
        notice.hidden = false;
    }

    /** @param {number} exitStatus @param {boolean} stopped Whether a watched run was left before its end. */
    function showEnding(exitStatus, stopped) {
        const faults = complaints.join('\n');
        if (stopped) {
            finish(`You stopped the ${replay === null ? 'run' : 'recording'} before its end.`, false);
        } else if (exitStatus) {
            finish(replay === null ? faults : `The recording didn't match.\n${faults}`, true);
        } else if (replay === null) {
            finish('The game has ended.', false);
        } else {
            finish(`The recording played to its end, and matched.\n${faults}`, false);
        }
    }

    // Closing the game's window wipes its canvas.
    function keepPicture() {
        picture.width = canvas.width;
        picture.height = canvas.height;
        /** @type {CanvasRenderingContext2D} */ (picture.getContext('2d')).drawImage(canvas, 0, 0);
        picture.hidden = false;
        canvas.hidden = true;
    }

    function saveRecording() {
        canvas.focus();
        if (playing && !Module['_shell_save_recording']()) {
            status.textContent = complaints.pop() || '';
            return;
        }
        const link = document.createElement('a');
        link.href = URL.createObjectURL(new Blob([FS.readFile(playing ? 'download.tpr' : 'run.tpr')]));
        link.download = game + '.tpr';
        link.click();
        URL.revokeObjectURL(link.href);
        unsaved = false;
    }

    // With the focus left on the button, Space would open the dialog again.
    function chooseReplay() {
        choose.blur();
        canvas.focus();
        play.click();
    }

    // A replay starts from a fresh page, as it does from a fresh process.
    async function reloadWithReplay() {
        if (!play.files || !play.files.length) return;
        try {
            const bytes = new Uint8Array(await play.files[0].arrayBuffer());
            sessionStorage.setItem(replayKey, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
            unsaved = false;
            location.reload();
        } catch (error) {
            status.textContent = `The browser can't hold this recording: ${error}`;
        }
    }

    // No page can keep Ctrl+W from the browser, but it can have it ask first. The page's own links need no asking.
    function guardRecording() {
        const notePlay = () => {
            if (playing && replay === null) unsaved = true;
        };
        addEventListener('keydown', notePlay);
        canvas.addEventListener('pointerdown', notePlay);
        document.querySelectorAll('a').forEach((link) => link.addEventListener('click', () => unsaved = false));
        addEventListener('beforeunload', (event) => unsaved && event.preventDefault());
    }

    // The game can't make its models again, so the run ends.
    function loseGraphics() {
        if (!playing) return;
        Module['onRunEnded'] = () => finish('The browser took away the graphics (WebGL), so the game stopped.', true);
        Module['_shell_stop']();
    }

    sessionStorage.removeItem(replayKey);
    Module['canvas'] = canvas;
    Module['print'] = print;
    Module['printErr'] = complain;
    Module['arguments'] = replay === null ? liveArguments() : ['--replay', 'replay.tpr', '--watch'];
    Module['onRuntimeInitialized'] = () => {
        complaints.length = 0; // Emscripten's, about how it loaded.
        choose.disabled = false;
        if (replay !== null) FS.writeFile('replay.tpr', Uint8Array.from(replay, (letter) => letter.charCodeAt(0)));
    };
    Module['onRunBegan'] = () => {
        playing = true;
        notice.hidden = true;
        download.disabled = replay !== null;
        canvas.focus();
    };
    Module['onLastPicture'] = keepPicture;
    Module['onRunEnded'] = showEnding;
    // By now main has opened its window, or has failed, or has played a run that wanted none.
    Module['postRun'] = () => {
        if (!playing) finish((complaints.length ? complaints : printed).join('\n'), complaints.length > 0);
    };
    download.addEventListener('click', saveRecording);
    choose.addEventListener('click', chooseReplay);
    play.addEventListener('change', reloadWithReplay);
    canvas.addEventListener('webglcontextlost', loseGraphics);
    guardRecording();
})();
