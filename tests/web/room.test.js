import assert from "node:assert/strict";
import {readFileSync, writeFileSync} from "node:fs";
import {join} from "node:path";

import {until, wait} from "./support/app.js";
import {inBrowser, scratchFolder} from "./support/browser.js";
import {freePort, Installed} from "./support/installed.js";
import {answer, answersOf, cli, openGame, placeMirrors, startRace} from "./support/players.js";

const pin = ["digit-2", "digit-4", "digit-6", "digit-8", "accept"];
const allKept = app =>
    app.page.evaluate(async () => ({...localStorage, databases: (await indexedDB.databases()).length}));
const parcelsIn = async app => Object.keys(await allKept(app)).filter(name => name.includes("outbox"));

inBrowser("a browser joins a board, and plays the class train beside an installed app", {}, async ({newTab}) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "Oak.csv"), "First name,Last name,Pupil ID\nAda,Ashgrove,ID7741\nBo,Birchall,ID7742\n");
    cli("roster", "import", join(folder, "Oak.csv"), "--class", "Oak", "--data-dir", folder);
    cli("pin", "set", "2468", "--data-dir", folder);
    const port = await freePort();
    const policy = `room-at = 127.0.0.1:${port}\n`;
    let board = new Installed(folder, policy).keepTime();
    const tablet = new Installed(undefined, policy).keepTime();
    try {
        await board.press("teacher", ...pin, "tab-room", "openRoom", "addDevices");
        const app = await newTab();
        app.tolerated.push(/WebSocket connection to .* failed/);
        await app.open(`http://school.test:${port}/`);
        await app.find("offer");
        assert.equal(await app.value("pictures", "names"), await board.ask("pictures", "knock-Linux"));
        await app.press("offer");
        await tablet.press("room", "offer");
        await board.press("admitAll");
        await until(() => app.read("shell.room.connected"));
        await tablet.ask("await", "room", "In the room");
        assert.ok(!await app.shows("teacher"));

        // The board falls silent, as when Wi-Fi drops, and the browser hangs up and calls again.
        board.process.kill("SIGSTOP");
        await until(async () => !await app.read("shell.room.connected"));
        board.process.kill("SIGCONT");
        await until(() => app.read("shell.room.connected"));
        await tablet.ask("await", "room", "In the room");

        await board.press("stopAdmitting", "showLive", "playTogether", "classGame-Class train");
        await app.press("pupil-Ada");
        await tablet.press("pupil-Bo");
        await app.awaitWords("seatAdvice", "aboard");
        await tablet.ask("await", "seatAdvice", "aboard");
        await board.press("start");
        await tablet.ask("await", "countdown");
        for (let count = 0; count < 3; ++count)
            await Promise.all([answer(app), tablet.ask("answer", "right")]);
        await board.ask("await", "crewRight", "6");
        await until(async () => answersOf(folder, "Ada") === 3 && (await parcelsIn(app)).length === 0);
        assert.equal(answersOf(folder, "Bo"), 3);

        const records = await app.page.evaluate(({FS} = numberyard.program) => new TextDecoder().decode(
                                                    FS.readFile(`/data/${FS.readdir("/data").pop()}/records.sqlite`)));
        assert.match(records, /Ada/);
        assert.doesNotMatch(records, /Ashgrove|Birchall|ID774/i);

        // The board dies, Ada plays on, and her tab is closed before it is back.
        board.stop();
        await answer(app);
        await answer(app);
        await until(async () => JSON.stringify(await allKept(app)).split(String.raw`\"answer\"`).length === 3);
        assert.doesNotMatch(JSON.stringify(await allKept(app)), /Ada|Oak/);
        assert.deepEqual(Object.entries(await allKept(app)).filter(([name]) => !/outbox|room\.sqlite/.test(name)),
                         [["databases", 0]]);
        await app.page.close();
        board = new Installed(folder, policy).keepTime();
        await board.ask("await", "room");
        const later = await (await newTab()).open(`http://school.test:${port}/`);
        await until(async () => answersOf(folder, "Ada") === 5 && (await parcelsIn(later)).length === 0);

        await later.press("signIn", "pupil-Ada");
        await startRace(later);
        await answer(later);
        await until(() => answersOf(folder, "Ada") === 6);
    } finally {
        board.stop();
        tablet.stop();
    }
});

inBrowser("a seed gives the same questions as on the desktop", {}, async ({open}) => {
    const desktop = new Installed();
    try {
        const app = await open("?seed=1");
        const rounds = [
            ["game-soroban", "closeHelp", "mode-practice", "drill-ten", "digits-2", "accept"],
            ["game-race", "closeHelp", "set-tables", "start"],
        ];
        for (const keys of rounds) {
            await desktop.press(...keys);
            await desktop.ask("advance", 5000);
            await app.press(...keys);
            const wanted =
                await desktop.ask(...(keys[0] === "game-race" ? ["spoken", "question"] : ["text", "headline"]));
            assert.match(wanted, /\d/);
            await app.page.getByText(wanted, {exact: true}).first().waitFor({state: "attached"});
            await desktop.press("pause", "pauseHome");
            await app.press("pause", "pauseHome");
        }
    } finally {
        desktop.stop();
    }
});

inBrowser("a level's code gives the same puzzle as on the desktop", {}, async ({open}) => {
    const app = await open();
    await openGame(app, "photon");
    for (const difficulty of ["3", "9", "16"]) {
        const [level] = JSON.parse(cli("photon", "generate", "--difficulty", difficulty, "--seed", "7", "--json"));
        await app.press("enterCode");
        await app.page.keyboard.type(level.code, {delay: 40});
        await app.press("accept");
        await until(async () =>
                        await app.value("bench", "columns") === level.rows.length && !await app.shows("accept"));
        await wait(500);
        const pieces = (await app.look("piece-.+", "entry.cell")).map(piece => piece.values[0]);
        assert.deepEqual(pieces.sort((one, other) => one - other),
                         [...level.rows.join("")].flatMap((letter, cell) => letter === "." ? [] : [cell]));
        await placeMirrors(app, level.solution);
        await app.press("resultsMenu");
    }
});

inBrowser("a browser takes the board's digits and its corrected translation", {}, async ({newTab}) => {
    const folder = scratchFolder();
    const corrected = join(folder, "corrected.ts");
    cli("translation", "save", "de", "--out", corrected);
    const advice = /(?<=Then tap them\.<\/source>\s*<translation>)[^<]*/g;
    writeFileSync(corrected, readFileSync(corrected, "utf8").replace(advice, "Sind es diese 4 Bilder?"));
    cli("pin", "set", "2468", "--data-dir", folder);
    const port = await freePort();
    const policy = `room-at = 127.0.0.1:${port}\ndigits = devanagari\ntranslation = ${corrected}\n`;
    const board = new Installed(folder, policy).keepTime();
    try {
        await board.press("teacher", ...pin, "tab-room", "openRoom", "addDevices");
        const app = await (await newTab()).open(`http://school.test:${port}/?lang=de`);
        await app.awaitWords("joinAdvice", "Sind es diese ४ Bilder?");
    } finally {
        board.stop();
    }
});
