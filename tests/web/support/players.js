// Plays each game from what its screen shows.
import {execFileSync} from "node:child_process";
import {readFileSync} from "node:fs";
import {join} from "node:path";

import {middleOf, until, wait} from "./app.js";
import {scratchFolder} from "./browser.js";
import {programs} from "./site.js";

// LaneModel::Phase
const asking = 1;

export const cli = (...words) => execFileSync(join(programs, "numberyard-cli"), words, {encoding: "utf8"});

export function answersOf(dataFolder, name) {
    const file = join(scratchFolder(), "answers.csv");
    cli("export", "--class", "Oak", "--pupil", name, "--out", file, "--data-dir", dataFolder);
    return readFileSync(file, "utf8").trim().split("\n").length - 1;
}

export async function openGame(app, id) {
    await app.press(`game-${id}`);
    await until(() => app.read("frame.visible"));
    if (await app.read("shell.game.helping"))
        await app.press("closeHelp");
}

// The question's answer, or nothing if the race is over. It goes on from any correction.
export async function nextQuestion(app) {
    const seen = await until(async () => {
        for (const key of await app.look("goOn"))
            await app.tapAt(middleOf(key));
        const cards = await app.look("question", "phase", "question.answer");
        return cards.find(card => card.enabled && card.values[0] === asking) ?? await app.shows("resultsMain");
    });
    return seen.values?.[1];
}

// Returns false if the race was over.
export async function answer(app) {
    const right = await nextQuestion(app);
    if (!right)
        return false;
    await wait(700);
    for (const tile of await app.look(`tile-${right}`))
        await app.tapAt(middleOf(tile));
    await wait(150);
    return true;
}

export async function startRace(app, style = "endurance") {
    await openGame(app, "race");
    await app.press(`style-${style}`, "set-ten", "start");
}

export async function playRace(app, style = "endurance") {
    await startRace(app, style);
    while (await answer(app))
        ;
}

// Touches only what a lesson marks, as a newcomer would.
export function followLesson(app) {
    return until(async () => {
        const guide = (await app.look(".+", "pointedAt"))
                          .find(item => item.enabled && (/^(arrow-|cue$)/.test(item.name) || item.values[0]));
        const next = guide ?? (await app.look("next")).find(item => item.enabled);
        if (next)
            await app.tapAt(middleOf(next));
        await wait(600);
        return app.shows("resultsMain");
    }, "the lesson ends", 400000);
}

export async function playSoroban(app) {
    await openGame(app, "soroban");
    await app.press("nextLesson");
    await followLesson(app);
}

export async function placeMirrors(app, solution) {
    await wait(600);
    const bench = await app.find("bench", "rim", "cellSize");
    const [rim, side] = bench.values;
    for (const {row, col, mirror} of solution) {
        for (let taps = mirror === "/" ? 1 : 2; taps > 0; --taps) {
            await app.tapAt({x: bench.x + rim + (col + 0.5) * side, y: bench.y + rim + (row + 0.5) * side});
            await wait(150);
        }
    }
}

export async function playPhoton(app) {
    await openGame(app, "photon");
    const levels = JSON.parse(cli("photon", "campaign", "--json"));
    await app.press("campaign-mode");
    await app.tapAt(middleOf((await until(async () => (await app.look("level-button")).find(() => true)))));
    await placeMirrors(app, levels[0].solution);
    await app.find("resultsMain");
}

export async function playAlgebra(app) {
    await openGame(app, "algebra");
    // A set that was left at its results goes on from there. Giving up asks first.
    await app.find("giveUp|continue|ownEquations");
    while (await app.shows("giveUp")) {
        await app.press("giveUp");
        await wait(800);
    }
    if ((await app.find("continue|ownEquations")).name === "continue")
        await app.press("continue");
    if (!await app.shows("set-0")) {
        await app.press("ownEquations", "addEquation");
        await app.page.keyboard.type("x+3=5", {delay: 50});
        await app.press("accept", "closeSheet", "menu");
    }
    await app.press("mode-write", "set-0");
    await wait(1600);
    // On a busy machine a symbol can fall from under the finger. The line is then written again.
    await until(async () => {
        for (const symbol of "x=2") {
            const drop = await until(
                async () => (await app.look("symbol-.|drop", "symbol"))
                                .find(item => item.name === `symbol-${symbol}` || item.values[0] === symbol));
            await app.tapAt(middleOf(drop));
            await wait(200);
        }
        await app.press("check");
        if (await until(() => app.shows("resultsMain"), "it is solved", 20000).catch(() => false))
            return true;
        for (let erased = 0; erased < 4; ++erased)
            await app.page.keyboard.press("Backspace");
        return false;
    }, "the equation is solved", 240000);
}

// Straight at the nearest enemy, with the flag kept back.
function boldestMove(fighters, columns) {
    const apart = (one, other) =>
        Math.abs(one % columns - other % columns) + Math.abs(Math.floor(one / columns) - Math.floor(other / columns));
    const ours = fighters.filter(([side]) => side === "red");
    const theirs = fighters.filter(([side, , role]) => side === "blue" && role !== "trap");
    const barred = fighters.filter(each => !theirs.includes(each)).map(([, square]) => square);
    const moves =
        ours.filter(([, , role]) => role !== "trap")
            .flatMap(([, from, role]) => [from - columns, from - 1, from + 1, from + columns]
                                             .filter(to => to >= 0 && to < 6 * columns && apart(from, to) === 1 &&
                                                           !barred.includes(to))
                                             .map(to => ({
                                                      from,
                                                      to,
                                                      cost: Math.min(...theirs.map(([, square]) => apart(to, square))) +
                                                                (role === "flag" ? 20 : 0)
                                                  })));
    return moves.sort((one, other) => one.cost - other.cost)[0];
}

export async function playSquad(app, rival = "hard") {
    await openGame(app, "squad");
    await app.press("rules-classic", `rival-${rival}`, "start", "ready");
    let ties = 0;
    await until(async () => {
        await wait(400);
        const [board] = await app.look("board", "rim", "cell", "columns", "board.selected", "board.usable");
        // Nothing is seen while a screen is being made.
        if (!board)
            return false;
        const [rim, side, columns, selected, usable] = board.values;
        if (await app.shows("option-0")) {
            await app.press("option-0", "attack");
        } else if (await app.shows("red-rock")) {
            await app.hit(`red-${["rock", "paper", "scissors"][ties++ % 3]}`);
        } else if (board.enabled && usable.length > 0) {
            const fighters = (await app.look("fighter", "entry.side", "square", "role")).map(item => item.values);
            const move = boldestMove(fighters, columns);
            for (const square of move ? [move.from, move.to].filter(each => each !== selected) : [])
                await app.tapAt({
                    x: board.x + rim + (square % columns + 0.5) * side,
                    y: board.y + rim + (Math.floor(square / columns) + 0.5) * side
                });
        }
        return app.shows("resultsMain");
    }, "the match ends", 800000);
}

export const players = {
    race: playRace,
    soroban: playSoroban,
    photon: playPhoton,
    algebra: playAlgebra,
    squad: playSquad
};

export async function unlock(app) {
    await app.press("teacher");
    const times = await app.read("shell.pin.guarding") ? 1 : 2;
    for (let time = 0; time < times; ++time)
        await app.press("digit-2", "digit-4", "digit-6", "digit-8", "accept");
    await app.find("lockTeacher|closeNotice");
    await wait(500);
    // That the browser has not promised to keep the records.
    if (await app.shows("closeNotice"))
        await app.press("closeNotice");
}

export async function pickFile(app, key, file) {
    const chooser = app.page.waitForEvent("filechooser");
    await app.press(key);
    await (await chooser).setFiles(file);
}

export async function saved(app, key) {
    const download = app.page.waitForEvent("download", {timeout: 120000});
    await app.press(key);
    const file = await download;
    const path = await file.path();
    await app.awaitWords("message", `Saved as ${file.suggestedFilename()}`);
    await app.press("closeSheet");
    return {name: file.suggestedFilename(), path};
}

// From the teacher's area.
export async function importClass(app, names) {
    await app.press("import");
    const buffer =
        Buffer.from(`First name,Last name,Class\n${names.map(name => `${name.replace(" ", ",")},Oak\n`).join("")}`);
    await pickFile(app, "choices|Open a file", {name: "Oak.csv", mimeType: "text/csv", buffer});
    await app.press("acceptImport", "closeSheet");
}
