// open_page.mjs BROWSER [PAGE] shows the probe's page in a real window and prints its console, so that it runs like a
// native probe. Playwright would make the page believe that it always has the focus.
import {spawn} from 'node:child_process';
import {existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {basename, dirname, join} from 'node:path';
import {build, launchOptions, serve} from './browser.mjs';

const [name, page = join(build, 'pages/tests/platform/probe_web.html')] = process.argv.slice(2);
const server = await serve(dirname(page), console.log);
const address = `${server}/${basename(page)}`;
const profile = mkdtempSync(join(tmpdir(), 'tickpoint-'));

// No first-run page or notice may cover the canvas. Whatever Firefox still wants from the network goes to our server.
const firefoxPreferences = {
    'app.normandy.enabled': false,
    'browser.aboutwelcome.enabled': false,
    'browser.preonboarding.enabled': false,
    'browser.shell.checkDefaultBrowser': false,
    'browser.startup.homepage_override.mstone': 'ignore',
    'datareporting.policy.dataSubmissionEnabled': false,
    'full-screen-api.warning.timeout': 0,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'network.dns.disabled': true,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': Number(new URL(server).port),
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': Number(new URL(server).port),
    'network.proxy.type': 1,
    'network.trr.mode': 5,
    'pointer-lock-api.warning.timeout': 0,
    'security.sandbox.warn_unprivileged_namespaces': false,
    'termsofuse.bypassNotification': true,
};

/** Debian keeps it in the folder of the machine's architecture. */
function findMiniBrowser() {
    const places = readdirSync('/usr/lib').map(folder => join('/usr/lib', folder, 'webkit2gtk-4.1/MiniBrowser'));
    return process.env.MINIBROWSER ?? places.find(existsSync) ?? 'MiniBrowser';
}

/** @type {Record<string, () => string[]>} */
const commands = {
    chromium: () => [
        launchOptions.executablePath, ...launchOptions.args, ...process.getuid?.() === 0 ? ['--no-sandbox'] : [],
        '--test-type', '--no-first-run', '--window-position=0,0', '--window-size=700,560',
        `--user-data-dir=${profile}`, `--app=${address}`,
    ],
    firefox: () => {
        const pairs = Object.entries(firefoxPreferences).map(pair => JSON.stringify(pair).slice(1, -1));
        writeFileSync(join(profile, 'user.js'), pairs.map(pair => `user_pref(${pair});\n`).join(''));
        return ['firefox-esr', '--no-remote', '--profile', profile, '--width', '800', '--height', '660', address];
    },
    webkit: () => [findMiniBrowser(), '--private', '--geometry=800x600', address],
};

const [program, ...options] = commands[name]();
const env = {...process.env, HOME: profile, DBUS_SESSION_BUS_ADDRESS: 'disabled:', NO_AT_BRIDGE: '1'};
const browser = spawn(program, options, {stdio: 'ignore', env});
process.on('SIGTERM', () => browser.kill());
browser.on('close', () => {
    rmSync(profile, {recursive: true, force: true, maxRetries: 10});
    process.exit();
});
