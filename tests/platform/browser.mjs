// Chromium, and a server on this machine for the built pages.
import {once} from 'node:events';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join, resolve} from 'node:path';
import {text} from 'node:stream/consumers';
import {chromium} from 'playwright-core';

export const build = resolve(process.env.BUILD ?? 'build');

/** @type {Record<string, string>} */
const types = {'.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm'};

// Each line waits for the last, as requests may overtake each other.
const postConsole = `<script>
    let posted = Promise.resolve();
    console.log = line => { posted = posted.then(() => fetch('/console', {method: 'POST', body: line})); };
</script>`;

/**
 * Serves a folder until the process ends, and returns its address. With `onLine`, its pages send their console there.
 * @param {string} folder @param {(line: string) => void} [onLine]
 */
export async function serve(folder, onLine) {
    const server = createServer(async (request, response) => {
        const path = new URL(request.url ?? '', 'http://localhost').pathname;
        if (onLine && path === '/console') {
            onLine(await text(request));
            return response.end();
        }
        const bytes = await readFile(join(folder, path)).catch(() => null);
        if (!bytes) return response.writeHead(404).end();
        response.writeHead(200, {'content-type': types[extname(path)] ?? 'image/png'});
        const posts = onLine && extname(path) === '.html';
        response.end(posts ? String(bytes).replace('<script', postConsole + '$&') : bytes);
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    return `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`;
}

export const launchOptions = {
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: [
        '--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-component-update',
        '--disable-sync', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
};

export const launch = () => chromium.launch(launchOptions);

/** Waits until `isDone` holds. @param {() => unknown} isDone @param {() => string} describe */
export async function until(isDone, describe) {
    const deadline = Date.now() + 60000;
    while (!await isDone()) {
        if (Date.now() > deadline) throw new Error(`gave up waiting: ${describe()}`);
        await new Promise(wake => setTimeout(wake, 10));
    }
}
