// The page around a game. It records every run, and turns "?seed=7&monkey&watch" into the game's command line.
/* global Module, FS */
(function () {
    const replayKey = 'replay:' + location.pathname;
    const status = /** @type {HTMLOutputElement} */ (document.getElementById('status'));
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('canvas'));
    const download = /** @type {HTMLButtonElement} */ (document.getElementById('download'));
    const play = /** @type {HTMLInputElement} */ (document.getElementById('play'));
    const game = (location.pathname.split('/').pop() || 'game').replace(/\.html$/, '');

    /** @param {string} line */
    function show(line) {
        console.log(line);
        status.textContent = status.textContent && line.startsWith('ticks=') ? `${status.textContent}  ${line}` : line;
    }

    function saveRecording() {
        status.textContent = '';
        canvas.focus();
        if (!Module['_shell_save_recording']()) return;
        const link = document.createElement('a');
        link.href = URL.createObjectURL(new Blob([FS.readFile('download.tpr')]));
        link.download = game + '.tpr';
        link.click();
        URL.revokeObjectURL(link.href);
    }

    // A replay starts from a fresh page, as it does from a fresh process.
    async function reloadWithReplay() {
        if (!play.files || !play.files.length) return;
        const bytes = new Uint8Array(await play.files[0].arrayBuffer());
        try {
            sessionStorage.setItem(replayKey, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
            location.reload();
        } catch (error) {
            show(`The browser can't hold this recording: ${error}`);
        }
    }

    /** @returns {string[]} */
    function liveArguments() {
        const list = ['--record', 'run.tpr'];
        const options = new URLSearchParams(location.search);
        options.forEach((value, name) => list.push('--' + name, ...(value ? [value] : [])));
        return list;
    }

    const replay = sessionStorage.getItem(replayKey);
    sessionStorage.removeItem(replayKey);
    Module['canvas'] = canvas;
    Module['print'] = Module['printErr'] = show;
    Module['arguments'] = replay === null ? liveArguments() : ['--replay', 'replay.tpr', '--watch'];
    Module['onRuntimeInitialized'] = () => {
        if (replay !== null) FS.writeFile('replay.tpr', Uint8Array.from(replay, (letter) => letter.charCodeAt(0)));
        download.disabled = replay !== null;
        canvas.focus();
    };
    download.addEventListener('click', saveRecording);
    play.addEventListener('change', reloadWithReplay);
})();
