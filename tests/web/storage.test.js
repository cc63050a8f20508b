import assert from "node:assert/strict";

import {until, wait} from "./support/app.js";
import {inBrowser} from "./support/browser.js";
import {answer, importClass, openGame, startRace, unlock} from "./support/players.js";

const rightAnswers = app => app.read("shell.game.lane.progress");

async function race(app, answers) {
    await startRace(app);
    for (let count = 0; count < answers; ++count)
        await answer(app);
    assert.equal(await rightAnswers(app), answers);
}

async function resumedAnswers(app) {
    await app.press("game-race");
    await app.find("resume");
    return rightAnswers(app);
}

inBrowser("a reload in mid-race loses no answer", {}, async ({open}) => {
    const app = await open();
    await race(app, 3);
    await app.reload();
    assert.equal(await resumedAnswers(app), 3);
    await app.press("resume");
    await answer(app);
    assert.equal(await rightAnswers(app), 4);
});

inBrowser("a tab that dies loses at most its last second", {}, async ({open}) => {
    const app = await open();
    await race(app, 2);
    await wait(800);
    const died = app.page.waitForEvent("crash");
    app.input.send("Page.crash").catch(() => {});
    await died;
    await app.page.close();
    assert.equal(await resumedAnswers(await open()), 2);
});

inBrowser("a second tab waits, and harms nothing", {}, async ({site, open, newTab}) => {
    const first = await open();
    const second = await newTab();
    await second.page.goto(site.url);
    await second.page.getByText("open in another tab").waitFor();
    await first.page.bringToFront();
    await race(first, 2);
    assert.equal(await second.state(), "otherTab");
    await first.page.close({runBeforeUnload: true});
    await second.ready();
    assert.equal(await resumedAnswers(second), 2);
});

inBrowser("with storage refused it says so, and still plays", {}, async ({context, open}) => {
    await context.addInitScript(() => indexedDB.open = () => { throw new DOMException("Denied", "SecurityError"); });
    const app = await open();
    await app.awaitWords("noticeText", "does not let Numberyard store anything");
    await app.press("closeNotice");
    await race(app, 1);
});

inBrowser("with storage full it says so, and saves all once there is room", {}, async ({site, open}) => {
    const app = await open();
    const origin = new URL(site.url).origin;
    await until(() => app.page.evaluate(() => navigator.serviceWorker.controller !== null));
    await app.input.send("Storage.overrideQuotaForOrigin", {origin, quotaSize: 1000});
    // Chromium remembers for this long that there was room.
    await wait(31000);
    await app.press("game-race");
    await app.awaitWords("noticeText", "storage is full");
    await app.press("closeNotice");
    if (await app.shows("closeHelp"))
        await app.press("closeHelp");
    await app.press("start");
    for (let count = 0; count < 4; ++count)
        await answer(app);
    await app.press("pause");

    await app.input.send("Storage.overrideQuotaForOrigin", {origin});
    await until(async () => await app.read("shell.notice") === "");
    await wait(1000);
    await app.reload();
    assert.equal(await resumedAnswers(app), 4);
});

inBrowser("a browser that may clear the records tells the teacher, and no child", {}, async ({context, open}) => {
    await context.addInitScript(() => navigator.storage.persist = async () => false);
    const app = await open();
    await wait(1000);
    assert.equal(await app.read("shell.notice"), "");
    await unlock(app);
    assert.match(await app.read("shell.notice"), /has not agreed to keep the records/);
});

inBrowser("a class and its PIN outlast the tab", {}, async ({open}) => {
    const app = await open();
    await unlock(app);
    await importClass(app, ["Zoe Ash", "adam Birch", "Émile Cedar", "Ελένη Δάφνη"]);
    await app.press("lockTeacher");
    await app.reload();
    assert.equal(await app.read("shell.pin.guarding"), true);
    await app.find("pupil-Zoe");
    assert.deepEqual((await app.look("pupil-.+")).map(key => key.name),
                     ["pupil-adam", "pupil-Émile", "pupil-Zoe", "pupil-Ελένη"]);
});

inBrowser("over plain HTTP it keeps nothing, and has no teacher's area", {}, async ({site, open}) => {
    const app = await open("", site.url.replace("127.0.0.1", "school.test"));
    await app.awaitWords("noticeText", "plain HTTP");
    await app.press("closeNotice");
    assert.ok(!await app.shows("teacher") && !await app.shows("room"));
    await openGame(app, "race");
    assert.deepEqual(await app.page.evaluate(async () => [localStorage.length, await indexedDB.databases()]), [0, []]);
});
