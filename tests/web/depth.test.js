// MathMaster's chapters, and Soroban's products, papers and anzan.
import assert from "node:assert/strict";

import {wait} from "./support/app.js";
import {inBrowser} from "./support/browser.js";
import {followLesson, openGame} from "./support/players.js";

// The answer of each chapter's lesson.
const chaptersByLanguage = {
    en: {"one-step": "x = 5", "both-sides": "x = 4", "none-or-endless": "No number works"},
    de: {"two-steps": "x = 4", "stories": "x = 4"},
    es: {"like-terms": "x = 3", "inequalities": "x < 3"},
    fr: {"brackets": "x = 4", "mistakes": "x = 5"},
    ar: {"negatives": "x = −3", "formulae": "t = (v − u) ÷ a"},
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
