// Shows the probe's page in a real Chromium window and prints its console, so that it runs like a native probe.
import {join} from 'node:path';
import {spawn} from 'node:child_process';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {createInterface} from 'node:readline';
import {build, launchOptions, serve} from './browser.mjs';

// Playwright would make the page believe that it always has the focus.
const address = await serve(join(build, 'pages/tests/platform'));
const profile = mkdtempSync(join(tmpdir(), 'tickpoint-'));
const browser = spawn(launchOptions.executablePath, [
    ...launchOptions.args, '--no-sandbox', '--test-type', '--no-first-run', '--enable-logging=stderr',
    '--window-position=0,0', '--window-size=700,560', `--user-data-dir=${profile}`, `--app=${address}/probe_web.html`,
], {stdio: ['ignore', 'ignore', 'pipe']});

process.on('SIGTERM', () => browser.kill());
browser.on('close', () => rmSync(profile, {recursive: true, force: true, maxRetries: 5}));
createInterface(browser.stderr).on('line', line => {
    const logged = /CONSOLE[^\]]*\] "(.*)", source: .*probe_web\.js/.exec(line);
    if (logged) console.log(logged[1]);
});
