// The web app's figures, in Chromium on loopback. It exits 1 if one misses its budget.
//
//     bench.js [MINUTES]      with minutes, it plays for that long, and watches the memory
import {App, wait} from "./support/app.js";
import {openChromium} from "./support/browser.js";
import {importClass, players, saved, unlock} from "./support/players.js";
import {serve} from "./support/site.js";

const megabyte = 1e6;
const median = values => values.toSorted((one, other) => one - other)[values.length >> 1];

function report(what, value, unit, budget) {
    const missed = value > budget;
    console.log(`${what.padEnd(44)} ${value.toFixed(unit === "ms" ? 0 : 2).padStart(7)} ${unit.padEnd(2)}  budget ${
        budget}${missed ? "  MISSED" : ""}`);
    process.exitCode ||= missed ? 1 : 0;
}

function watchForFreezes() {
    window.freezes = [];
    new PerformanceObserver(list => freezes.push(...list.getEntries())).observe({type: "longtask"});
}

async function inNewProfile(body) {
    const site = await serve();
    const context = await openChromium();
    await context.addInitScript(watchForFreezes);
    // The browser's own start is not the app's.
    await wait(3000);
    const app = await App.on(await context.newPage());
    try {
        return await body(app, site);
    } finally {
        await context.close();
        site.close();
        app.faults.forEach(fault => report(fault, 1, "", 0));
    }
}

const shownAt = app => app.page.evaluate(() => performance.getEntriesByName("shown")[0].startTime);

// Of those since the last call. A task of under 50 ms is not reported.
const longestFreeze = app => app.page.evaluate(() => {
    const shown = performance.getEntriesByName("shown")[0].startTime;
    return Math.max(0, ...freezes.splice(0).filter(task => task.startTime > shown).map(task => task.duration));
});

async function launches() {
    const runs = [];
    while (runs.length < 5) {
        runs.push(await inNewProfile(async (app, site) => {
            await app.open(site.url);
            const first = await shownAt(app);
            const bytes =
                await app.page.evaluate(until => performance.getEntries()
                                                     .filter(each => each.startTime < until)
                                                     .reduce((sum, each) => sum + (each.encodedBodySize ?? 0), 0),
                                        first);
            await app.page.evaluate(() => navigator.serviceWorker.ready);
            await wait(3000);
            await app.reload();
            return {first, bytes, again: await shownAt(app)};
        }));
    }
    report("fetched to reach home", median(runs.map(run => run.bytes)) / megabyte, "MB", 8);
    report("to home", median(runs.map(run => run.first)) / 1000, "s", 2);
    report("to home, on a reload", median(runs.map(run => run.again)) / 1000, "s", 1);
}

async function playOnce(app, id) {
    await players[id](app);
    await app.press("resultsHome");
}

async function freezes(app, site) {
    await app.open(site.url);
    await wait(3000);
    report("longest freeze: behind home", await longestFreeze(app), "ms", 100);
    for (const id of Object.keys(players)) {
        await playOnce(app, id);
        report(`longest freeze: ${id}, to its results`, await longestFreeze(app), "ms", 100);
    }
    await unlock(app);
    await importClass(app, Array.from({length: 30}, (_, place) => `Child${place} Family${place}`));
    report("longest freeze: the PIN and an import", await longestFreeze(app), "ms", 100);
    await app.press("tab-print", "print-parents");
    await saved(app, "savePdf");
    report("longest freeze: thirty pages for parents", await longestFreeze(app), "ms", 100);
    report("the module's memory after all that", await app.memory() / megabyte, "MB", 150);
}

// The module's memory never shrinks, so any leak shows as growth.
async function playFor(minutes, app, site) {
    await app.open(site.url);
    const quarters = [];
    for (let turn = 0, start = Date.now(); quarters.length < 4; ++turn) {
        const id = Object.keys(players)[turn % 5];
        await playOnce(app, id);
        console.error(`${Math.round((Date.now() - start) / 1000)} s: ${id}, ${await app.memory() / megabyte} MB`);
        while (quarters.length < 4 && Date.now() - start > (quarters.length + 1) * minutes * 15000)
            quarters.push(await app.memory() / megabyte);
    }
    quarters.forEach((memory, place) => report(`the module's memory after quarter ${place + 1}`, memory, "MB", 150));
    report("its growth in the second half", quarters[3] - quarters[1], "MB", 0);
}

if (process.argv[2]) {
    await inNewProfile((app, site) => playFor(Number(process.argv[2]), app, site));
} else {
    await launches();
    await inNewProfile(freezes);
}
