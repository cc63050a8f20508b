// MathMaster's chapters, and Soroban's products, papers and anzan.
import assert from "node:assert/strict";

import {wait} from "./support/app.js";
import {inBrowser} from "./support/browser.js";
import {followLesson, openGame} from "./support/players.js";

const chaptersByLanguage = {
    en: ["one-step", "both-sides", "mistakes"],
    de: ["two-steps", "stories"],
    es: ["like-terms", "inequalities"],
    fr: ["brackets", "none-or-endless"],
    ar: ["negatives", "formulae"],
    zh_CN: ["fractions", "pairs"]
};

for (const [language, chapters] of Object.entries(chaptersByLanguage)) {
    inBrowser(`the lessons of ${chapters.join(", ")} are finished in ${language}`, {}, async ({open}) => {
        const app = await open(`?seed=3&lang=${language}`);
        await openGame(app, "algebra");
        await app.press("continue", "chapters");
        for (const chapter of chapters) {
            await app.press(`chapter-${chapter}`);
            await followLesson(app);
            await app.press("resultsMenu");
            assert.equal(await app.value(`chapter-${chapter}`, "card.solved"), 1);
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
