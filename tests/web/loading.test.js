import assert from "node:assert/strict";
import {cpSync, readFileSync, writeFileSync} from "node:fs";
import {join} from "node:path";

import {until, wait} from "./support/app.js";
import {inBrowser, scratchFolder} from "./support/browser.js";
import {answer, openGame, playPhoton, startRace} from "./support/players.js";
import {webApp} from "./support/site.js";

const installed = app => until(() => app.page.evaluate(() => navigator.serviceWorker.controller !== null));
const drawsWith = app =>
    app.page.locator("canvas").first().evaluate(canvas => canvas.getContext("2d") ? "software" : "webgl");

// The same, with another title.
function laterVersion() {
    const folder = scratchFolder();
    cpSync(webApp, folder, {recursive: true});
    const worker = readFileSync(join(folder, "service-worker.js"), "utf8");
    const page = readFileSync(join(folder, "index.html"), "utf8").replace("<html ", "<html data-later ");
    writeFileSync(join(folder, "service-worker.js"), worker.replace(/index-\w+\.html/, "index-later.html"));
    for (const name of ["index.html", "index-later.html"])
        writeFileSync(join(folder, name), page);
    return folder;
}

inBrowser("the train and its bar show before the program has come", {locale: "fr-FR"}, async ({site, newTab}) => {
    site.withholds = name => name.startsWith("program");
    const {page} = await newTab();
    await page.goto(site.url);
    await page.getByText("Le train arrive.").waitFor();
    assert.ok(await page.getByRole("progressbar").isVisible() && await page.locator("#engine svg").isVisible());
});

inBrowser("an old browser gets a sentence", {}, async ({context, site, newTab}) => {
    await context.addInitScript(() => delete window.DecompressionStream);
    const {page} = await newTab();
    await page.goto(site.url);
    await page.getByText("This browser is too old").waitFor();
    assert.ok(!site.asked.some(name => name.startsWith("program")));
});

inBrowser("a download that fails says so, and a tap tries again", {}, async ({context, site, newTab}) => {
    const app = await newTab();
    app.tolerated.push(/Failed to fetch|ERR_FAILED/);
    await context.route(/program-/, route => route.abort(), {times: 1});
    await app.page.goto(site.url);
    await app.page.getByText("could not be loaded").tap();
    await app.ready();
});

inBrowser("a game that is opened before its art has come still has it", {}, async ({site, open}) => {
    site.withholds = name => name.startsWith("soroban-") && site.asked.filter(each => each === name).length === 1;
    const app = await open();
    await openGame(app, "photon");
    assert.ok(site.asked.some(name => name.startsWith("photon-")));
});

inBrowser("once it has been opened it can be installed, and works offline", {}, async ({context, site, open}) => {
    const first = await open();
    await installed(first);
    assert.deepEqual((await first.input.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    await first.page.close();
    site.close();
    await context.setOffline(true);
    const app = await open("?lang=zh_CN");
    await playPhoton(app);
});

inBrowser("an installed app shows its first screen from the pictures that it kept", {}, async ({open}) => {
    const app = await open();
    const kept = () => app.page.evaluate(async () => {
        window.cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).find(entry => entry.url.includes("/pictures/"))?.url;
    });
    await installed(app);
    const entry = await until(kept);
    const card = async () => app.page.screenshot({clip: await app.find("game-soroban")});
    const drawn = await card();
    await app.reload();
    assert.ok(drawn.equals(await card()));

    // Two cards' names are exchanged, which shows only if they are not drawn again.
    await kept();
    await app.page.evaluate(async url => {
        const wide = name => [...name].join("\0");
        const [one, other] = [wide("soroban"), wide("algebra")];
        const text =
            Array.from(new Uint8Array(await (await cache.match(url)).arrayBuffer()), byte => String.fromCharCode(byte));
        const exchanged = text.join("").replace(RegExp(`${one}|${other}`, "g"), name => name === one ? other : one);
        await cache.put(url, new Response(Uint8Array.from(exchanged, letter => letter.charCodeAt(0))));
    }, entry);
    await app.reload();
    assert.ok(!drawn.equals(await card()));
});

inBrowser("an update waits for the game to end, and keeps the records", {}, async ({site, open}) => {
    const app = await open();
    await installed(app);
    await startRace(app);
    await answer(app);
    await app.press("pause");
    site.folder = laterVersion();
    site.asked.length = 0;
    await app.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await until(() => app.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null));
    await wait(7000);
    assert.equal(await app.page.getAttribute("html", "data-later"), null);
    assert.ok(!site.asked.some(name => name.startsWith("program")));

    await app.press("pauseHome");
    await app.page.locator("html[data-later][data-state=shown]").waitFor({state: "attached", timeout: 90000});
    await app.press("game-race");
    await app.find("resume");
    assert.equal(await app.read("shell.game.lane.progress"), 1);
    assert.equal((await app.page.evaluate(() => caches.keys())).length, 1);
});

inBrowser("with no WebGL it draws by itself", {args: ["--disable-3d-apis"]}, async ({open}) => {
    const app = await open();
    assert.equal(await drawsWith(app), "software");
    await playPhoton(app);
});

inBrowser("it draws with WebGL, and goes on without once that is lost", {viewport: {width: 800, height: 600}},
          async ({open}) => {
              const app = await open("?renderer=gpu");
              assert.equal(await drawsWith(app), "webgl");
              await startRace(app);
              await answer(app);
              app.tolerated.push(/context|WebGL|device lost/i);
              const reloaded = app.page.waitForEvent("load");
              await app.page.locator("canvas").first().evaluate(
                  canvas => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
              await reloaded;
              await app.ready();
              assert.equal(await drawsWith(app), "software");
              await app.press("game-race");
              await app.find("resume");
          });

for (const [code, font] of Object.entries({hi: "Devanagari", ja: "Japanese", uk: "Andika"})) {
    inBrowser(`a game is played in ${code}, with its own font`, {}, async ({open}) => {
        const app = await open(`?lang=${code}`);
        const size = name =>
            app.page.evaluate(path => numberyard.program.FS.stat(path).size, `/assets/font-${name}.rcc`);
        await playPhoton(app);
        assert.ok(await size(font) > 0);
        assert.equal(await size("Chinese"), 0);
    });
}
