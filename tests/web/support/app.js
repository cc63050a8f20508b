// Numberyard in one tab. It is read through its probe, and worked only by the browser's own touch events.
import assert from "node:assert/strict";
import {setTimeout as wait} from "node:timers/promises";

export {wait};

// The limit is no timing.
export async function until(condition, what = String(condition),
                            patience = Number(process.env.NUMBERYARD_PATIENCE ?? 90000)) {
    for (const end = Date.now() + patience; Date.now() < end; await wait(60)) {
        const result = await condition();
        if (result)
            return result;
    }
    assert.fail(`It never came about: ${what}`);
}

export const middleOf = item => ({x: item.x + item.width / 2, y: item.y + item.height / 2});

export class App {
    faults = [];
    // What the browser itself says that is no fault of the app's.
    tolerated = [/GPU stall due to ReadPixels/, /software WebGL has been deprecated/];
    fingers = new Map();

    static async on(page, touches = true) {
        const app = Object.assign(new App(), {page, input: touches && await page.context().newCDPSession(page)});
        const note = text => app.tolerated.some(pattern => pattern.test(text)) || app.faults.push(text);
        page.on("console", message => ["error", "warning"].includes(message.type()) &&
                                      note(`${message.text()} ${message.location().url}`));
        page.on("pageerror", error => note(String(error.stack ?? error)));
        page.on("request", request => /^(blob:|data:|https?:\/\/(127\.0\.0\.1|school\.test):)/.test(request.url()) ||
                                      note(request.url()));
        return app;
    }

    state() { return this.page.evaluate(() => document.documentElement.dataset.state).catch(() => ""); }

    async ready() {
        await until(async () => await this.state() === "shown", "the app is shown")
            .catch(error => { throw new Error([error.message, ...this.faults].join("\n")); });
        return this;
    }

    async open(url) {
        await this.page.goto(url);
        return this.ready();
    }

    async reload() {
        await this.page.reload();
        return this.ready();
    }

    // Every visible item whose name matches, each with the values of these properties.
    look(name, ...paths) { return this.page.evaluate(asked => numberyard.look(...asked), [name, paths]); }
    // A property of the window.
    read(path) { return this.page.evaluate(asked => numberyard.read(asked), path); }
    memory() { return this.page.evaluate(() => numberyard.program.HEAPU8.length); }
    async shows(name) { return (await this.look(name)).some(item => item.enabled); }
    find(name, ...paths) {
        return until(async () => (await this.look(name, ...paths)).findLast(item => item.enabled), `${name} shows`);
    }
    async value(name, path) { return (await this.find(name, path)).values[0]; }
    text(name) { return this.value(name, "text"); }
    awaitWords(name, words) {
        return until(async () => (await this.look(name, "text")).some(item => item.values[0]?.includes(words)),
                     `${name} says "${words}"`);
    }

    #touch(type, ids) {
        return this.input.send("Input.dispatchTouchEvent",
                               {type, touchPoints: ids.map(id => ({id, ...this.fingers.get(id)}))});
    }

    land(id, {x, y}, radius = 8) {
        this.fingers.set(id, {x, y, radiusX: radius, radiusY: radius});
        return this.#touch("touchStart", [...this.fingers.keys()]);
    }

    async lift(id) {
        await this.#touch("touchEnd", [id]);
        this.fingers.delete(id);
    }

    async slide(moves) {
        for (const [id, place] of Object.entries(moves))
            Object.assign(this.fingers.get(Number(id)), place);
        await this.#touch("touchMove", [...this.fingers.keys()]);
    }

    async cancelTouches() {
        await this.#touch("touchCancel", []);
        this.fingers.clear();
    }

    async tapAt(place) {
        if (!this.input)
            return this.page.mouse.click(place.x, place.y);
        await this.land(9, place);
        await this.lift(9);
    }

    async hit(name) { await this.tapAt(middleOf(await this.find(name))); }

    async #pressRow(table, row) {
        await until(() => this.value(table, `rows|${row}`), `${table} has ${row}`);
        await wait(440);
        await this.tapAt(await this.value(table, `rows|${row}`));
        await wait(220);
    }

    // A row of one of the desk's tables is named as in "choices|Paste".
    // Each waits until its key has stopped moving, and a new screen no longer takes a tap for a double one.
    async press(...names) {
        for (const name of names) {
            if (name.startsWith("table|") || name.startsWith("choices|")) {
                await this.#pressRow(...name.split("|"));
                continue;
            }
            let before = await this.find(name);
            const still = await until(async () => {
                await wait(220);
                const [last, now] = [before, before = await this.find(name)];
                return Math.hypot(now.x - last.x, now.y - last.y) < 3 && now;
            });
            await this.tapAt(middleOf(still));
            await wait(220);
        }
    }
}
