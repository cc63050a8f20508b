import assert from "node:assert/strict";

import {middleOf, until, wait} from "./support/app.js";
import {inBrowser} from "./support/browser.js";
import {answer, openGame, startRace} from "./support/players.js";

async function openAbacus(app) {
    await openGame(app, "soroban");
    await app.press("mode-explore");
    await wait(600);
    const rods = await app.look("rod-\\d+");
    const beads = await app.look("bead-.+");
    return (place, part) => {
        const rod = rods.find(each => each.name === `rod-${place}`);
        return middleOf(
            beads.find(each => each.name === `bead-${part}` && Math.abs(middleOf(each).x - middleOf(rod).x) < 5));
    };
}

const awaitValue = (app, value) =>
    until(async () => await app.value("abacus", "value") === value, `the beads show ${value}`, 10000);

inBrowser("two fingers each move their own beads", {}, async ({open}) => {
    const app = await open();
    const bead = await openAbacus(app);
    const [one, other] = [bead(0, "earth3"), bead(2, "earth1")];
    await app.land(0, one);
    await app.land(1, other);
    for (let step = 1; step <= 10; ++step)
        await app.slide({0: {y: one.y - 8 * step}, 1: {y: other.y - 8 * step}});
    await app.lift(0);
    await app.lift(1);
    await awaitValue(app, "103");
    assert.equal(await app.page.evaluate(() => visualViewport.scale), 1);
});

inBrowser("a resting hand taps nothing, and does not block a finger", {}, async ({open}) => {
    const app = await open();
    const bead = await openAbacus(app);
    await app.land(0, middleOf(await app.find("mute")));
    // Longer than TapArea::longestTap.
    await wait(5200);
    for (const place of [0, 1, 2]) {
        await app.tapAt(bead(place, "heaven"));
        await wait(300);
    }
    await app.lift(0);
    await awaitValue(app, "555");
    await wait(500);
    assert.equal(await app.read("shell.preferences.muted"), false);
});

inBrowser("a cancelled touch taps nothing, and leaves no finger down", {}, async ({open}) => {
    const app = await open();
    await app.land(0, middleOf(await app.find("game-race")));
    await until(() => app.value("game-race", "pressed"));
    await app.cancelTouches();
    await until(async () => !await app.value("game-race", "pressed"));
    await wait(500);
    assert.equal(await app.read("frame.visible"), null);
    await openGame(app, "soroban");
    assert.ok(await app.shows("mode-explore"));
});

inBrowser("pinching, pulling and a long press leave the page as it is", {isMobile: true}, async ({open}) => {
    const app = await open();
    await app.page.evaluate(() => addEventListener("contextmenu", event => window.menu = !event.defaultPrevented));
    await app.input.send("Input.synthesizePinchGesture", {x: 640, y: 60, scaleFactor: 3});
    await app.input.send("Input.synthesizeScrollGesture", {x: 30, y: 200, yDistance: 400, gestureSourceType: "touch"});
    await app.input.send("Input.synthesizeTapGesture", {x: 640, y: 60, duration: 1500, gestureSourceType: "touch"});
    assert.deepEqual(
        await app.page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection()), Boolean(window.menu)]),
        [1, 0, "", false]);
});

inBrowser("Back pauses a game, and leaves only from home", {}, async ({open}) => {
    const app = await open();
    await startRace(app);
    await answer(app);
    await app.page.evaluate(() => history.back());
    await app.press("pauseHome");
    await app.find("game-race");
    await app.page.evaluate(() => history.back());
    await app.page.waitForURL("about:blank");
});

inBrowser("the keyboard works before any touch", {}, async ({open}) => {
    const app = await open("?game=race");
    await app.find("closeHelp");
    await app.page.keyboard.press("Escape");
    await until(async () => !await app.shows("closeHelp"), "Escape closes the intro", 10000);
});

inBrowser("a screen reader finds the keys, and can press them", {}, async ({open}) => {
    const app = await open("?lang=de");
    assert.equal(await app.page.getAttribute("html", "lang"), "de");
    await app.page.getByRole("button", {name: /Soroban/}).dispatchEvent("click");
    await app.find("closeHelp");
    await app.page.getByRole("button", {name: /MathMaster/}).waitFor({state: "detached"});
    assert.equal(await app.page.getByText("Enable Screen Reader").count(), 0);
});

for (const [way, viewport] of Object.entries(
         {upright: {width: 390, height: 720}, "on its side": {width: 780, height: 340}})) {
    inBrowser(
        `a phone's screen is filled, ${way} and then turned`, {viewport, isMobile: true, deviceScaleFactor: 2},
        async ({open}) => {
            const app = await open();
            for (const {width, height} of [viewport, {width: viewport.height, height: viewport.width}]) {
                await app.page.setViewportSize({width, height});
                await until(async () => (await app.read("width") > await app.read("height")) === (width > height));
                await wait(1000);
                const [across, down] = [await app.read("width"), await app.read("height")];
                const scale = await app.page.evaluate(() => visualViewport.scale);
                // Or the software renderer would leave seams.
                assert.ok(Number.isInteger(await app.page.locator("canvas").first().evaluate(canvas => canvas.width) /
                                           across));
                assert.ok(Math.min(across, down) >= 480 && Math.abs(across * scale - width) < 2 &&
                          Math.abs(down * scale - height) < 2);
                for (const key of await app.look("game-.+|settings|teacher|mute"))
                    assert.ok(key.x >= 0 && key.y >= 0 && key.x + key.width <= across && key.y + key.height <= down,
                              key.name);
            }
            await startRace(app);
            assert.ok(await answer(app));
        });
}
