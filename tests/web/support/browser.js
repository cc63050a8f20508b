// Starts the browsers, and gives each test a new profile and a server of its own.
import assert from "node:assert/strict";
import {existsSync, mkdirSync, mkdtempSync, rmSync} from "node:fs";
import {tmpdir} from "node:os";
import {delimiter, join} from "node:path";
import {test} from "node:test";
import {chromium} from "playwright-core";

import {App} from "./app.js";
import {root, serve} from "./site.js";

export function onPath(...names) {
    const paths = names.flatMap(name => process.env.PATH.split(delimiter).map(folder => join(folder, name)));
    return paths.find(existsSync) ?? assert.fail(`${names[0]} is not installed.`);
}

export function scratchFolder() {
    const folder = mkdtempSync(join(tmpdir(), "numberyard-web-"));
    process.on("exit", () => rmSync(folder, {recursive: true, force: true}));
    return folder;
}

// With a profile on disk, since a private window keeps its storage in memory. school.test is loopback, but no
// browser trusts it as it does 127.0.0.1. No other name resolves at all.
export function openChromium({args = [], profile = scratchFolder(), ...options} = {}) {
    return chromium.launchPersistentContext(profile, {
        executablePath: process.env.NUMBERYARD_CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
        args: [
            "--host-resolver-rules=MAP school.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic",
            ...args
        ],
        viewport: {width: 1280, height: 800},
        hasTouch: true,
        locale: "en-GB",
        ...options,
    });
}

// A warning in the console, or a request to any other server, fails the test.
export function inBrowser(name, {patience = 900000, ...options}, body) {
    test(name, {timeout: patience}, async () => {
        const site = await serve();
        const context = await openChromium(options);
        const apps = [];
        const newTab = async () => apps[apps.push(await App.on(await context.newPage())) - 1];
        const open = async (query = "", url = site.url) => (await newTab()).open(url + query);
        try {
            await body({site, context, newTab, open});
            assert.deepEqual(apps.flatMap(app => app.faults), []);
        } catch (error) {
            const folder = join(root, "build/web/failed");
            mkdirSync(folder, {recursive: true});
            await apps.findLast(app => !app.page.isClosed())?.page.screenshot({
                path: join(folder, `${name.replace(/\W+/g, "-")}.png`)
            });
            throw error;
        } finally {
            await context.close();
            site.close();
        }
    });
}
