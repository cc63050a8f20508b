// Debian's Firefox, through WebDriver BiDi. That has no touches in Playwright yet, so it is played with the mouse.
import assert from "node:assert/strict";
import {test} from "node:test";
import {firefox} from "playwright-core";

import {App} from "./support/app.js";
import {onPath} from "./support/browser.js";
import {answer, playPhoton, startRace} from "./support/players.js";
import {serve} from "./support/site.js";

test("it opens, plays and keeps its records in Firefox", {timeout: 600000}, async () => {
    const site = await serve();
    const browser = await firefox.launch({channel: "moz-firefox", executablePath: onPath("firefox-esr", "firefox")});
    try {
        const app = await App.on(await browser.newPage({viewport: {width: 1280, height: 800}}), false);
        await app.open(site.url);
        await playPhoton(app);
        await app.press("resultsHome");
        await startRace(app);
        await answer(app);
        await answer(app);
        await app.press("pause");
        await app.reload();
        await app.press("game-race");
        await app.find("resume");
        assert.equal(await app.read("shell.game.lane.progress"), 2);
        assert.deepEqual(app.faults, []);
    } finally {
        await browser.close();
        site.close();
    }
});
