// MathMaster's chapters, Soroban's products and papers, Photon Forge's worlds, and Squad RPS's guided match and ladder.
import assert from "node:assert/strict";

import {middleOf, until, wait} from "./support/app.js";
import {inBrowser} from "./support/browser.js";
import {followLesson, openGame} from "./support/players.js";

// The answer of each chapter's lesson.
const chaptersByLanguage = {
    en: {"one-step": "x = 5", "both-sides": "x = 4", "none-or-endless": "No number works"},
    de: {"two-steps": "x = 4", "stories": "x = 4"},
    es: {"like-terms": "x = 3", "inequalities": "x < 3"},
    fr: {"brackets": "x = 4", "mistakes": "x = 5"},
    ar: {"negatives": "x = −3", "formulae": "t = (v − u)/a"},
    zh_CN: {"fractions": "x = 5", "pairs": "x = 4, y = 3"}
};

for (const [language, chapters] of Object.entries(chaptersByLanguage)) {
    inBrowser(`the lessons of ${Object.keys(chapters).join(", ")} are finished in ${language}`, {}, async ({open}) => {
        const app = await open(`?seed=3&lang=${language}`);
        await openGame(app, "algebra");
        await app.press("continue", "chapters");
        for (const [chapter, answer] of Object.entries(chapters)) {
            await app.press(`chapter-${chapter}`);
            await followLesson(app);
            assert.equal(await app.read("shell.game.summary.answer"), answer);
            await app.press("resultsMenu");
        }
    });
}

for (const [lesson, language] of [["times-one", "en"], ["divide-revise", "ar"]]) {
    inBrowser(`the soroban's lesson ${lesson} is finished in ${language}`, {}, async ({open}) => {
        const app = await open(`?lang=${language}`);
        await openGame(app, "soroban");
        await app.press("mode-lessons", "lessonPage-1", `lesson-${lesson}`);
        await followLesson(app);
    });
}

async function answerColumn(app) {
    const rows = await app.value("slip", "rows");
    for (const digit of String(rows.reduce((total, row) => total + Number(row.replace("−", "-")), 0)))
        await app.hit(`digit-${digit}`);
    await app.press("check");
}

inBrowser("a paper of kyu 10 outlives a reload, and wins its belt", {}, async ({open}) => {
    const app = await open("?seed=3");
    await openGame(app, "soroban");
    await app.press("mode-kyu", "step-10", "sit");
    for (let column = 0; column < 6; ++column) {
        await wait(500);
        await answerColumn(app);
        if (column !== 2)
            continue;
        await app.press("pause");
        await wait(1500);
        await app.reload();
        await app.press("game-soroban", "resume");
    }
    await app.press("handIn", "accept");
    await app.find("certificate");
});

// Does only what the hints show.
function followHints(app) {
    return until(async () => {
        if (!await app.shows("hint"))
            return app.shows("resultsMain");
        await app.press("hint");
        const [mark] = await app.look("hintMark", "glyph", "cell");
        if (!mark) {
            await app.press("fire");
        } else if (mark.values[0] === "bulb" && await app.shows("plot")) {
            const cell = mark.values[1];
            for (const [dial, wanted] of [["across", cell % 7], ["up", 6 - Math.floor(cell / 7)]]) {
                for (let value = 0; value < wanted; ++value)
                    await app.press(`${dial}-more`);
            }
            await app.press("plot");
        } else {
            await app.tapAt(middleOf(mark));
        }
        await wait(700);
        return false;
    }, "the level is won", 120000);
}

const worldsByLanguage = {
    en: ["lenses", "predict"],
    de: ["halves", "colours"],
    es: ["coordinates", "symmetry"],
    fr: ["dimmers", "shadows"],
    ar: ["sums", "angles"],
    zh_CN: ["fractions", "order"]
};

for (const [language, worlds] of Object.entries(worldsByLanguage)) {
    inBrowser(`the first levels of ${worlds.join(", ")} are won in ${language}`, {}, async ({open}) => {
        const app = await open(`?seed=3&lang=${language}`);
        await openGame(app, "photon");
        await app.press("worlds-mode");
        for (const world of worlds) {
            await app.press(`world-${world}`, "level-button");
            await followHints(app);
            assert.equal(await app.read("shell.game.forge.summary.stars"), 2);
            await app.press("resultsMenu", "back-to-modes");
        }
        await app.press("numbers-mode", "hint");
        await app.find("hintMark");
    });
}

inBrowser("the guided match and a rung of the ladder are won in Arabic", {}, async ({open}) => {
    const app = await open("?seed=3&lang=ar");
    await openGame(app, "squad");
    await app.press("guided", "ready");
    await until(async () => {
        await wait(700);
        const [hand] = await app.look("pointer", "x");
        if (await app.shows("red-paper"))
            await app.hit("red-paper");
        else if (hand)
            await app.tapAt(hand);
        return app.shows("resultsMain");
    }, "the guided match ends", 120000);
    assert.equal(await app.read("shell.game.summary.winner"), "red");

    await app.press("resultsMenu", "ladder", "rung-rhino");
    await until(async () => {
        await wait(300);
        if (await app.shows("mark-rock"))
            await app.hit(`mark-${await app.value("front-blue", "pose")}`);
        else if (await app.shows("red-paper"))
            await app.hit("red-paper");
        return app.shows("resultsMain");
    }, "the bout ends", 240000);
    assert.ok(await app.read("shell.game.ladder.stars") > 0);
});
