// Chromium, and a server on this machine for the built pages.
import {once} from 'node:events';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join, resolve} from 'node:path';
import {chromium} from 'playwright-core';

export const build = resolve(process.env.BUILD ?? 'build');

/** @type {Record<string, string>} */
const types = {'.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm'};

/** Serves a folder until the process ends, and returns its address. @param {string} folder */
export async function serve(folder) {
    const server = createServer((request, response) => {
        const path = new URL(request.url ?? '', 'http://localhost').pathname;
        readFile(join(folder, path)).then(
            bytes => response.writeHead(200, {'content-type': types[extname(path)] ?? 'image/png'}).end(bytes),
            () => response.writeHead(404).end());
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    return `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`;
}

export const launchOptions = {
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: ['--enable-unsafe-swiftshader', '--disable-background-networking'],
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
