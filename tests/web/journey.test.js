import assert from "node:assert/strict";

import {until, wait} from "./support/app.js";
import {inBrowser} from "./support/browser.js";
import {nextQuestion} from "./support/players.js";

// With whichever pad has come. A line is answered in its middle, rightly or not.
async function give(app) {
    const [{values: [answer, choices]}] = await app.look("question", "question.answer", "question.choices");
    const signs = new Map([["-", "minus"], [".", "point"], ["/", "fraction"]]);
    if (choices.length > 0)
        await app.press(`choice-${choices.indexOf(answer)}`);
    else if (await app.shows("markerLine"))
        await app.press("markerLine", "enter");
    else if (await app.shows("enter"))
        await app.press(...[...answer].map(key => signs.get(key) ?? `digit-${key}`), "enter");
    else
        await app.press(`tile-${answer}`);
}

async function build(app) {
    while (await app.shows("hint")) {
        const [hand] = await app.look("learnHand");
        assert.ok(hand);
        await app.tapAt(hand);
        await wait(900);
    }
}

inBrowser("a guest is placed, builds a picture, and drives along the railway", {}, async ({open}) => {
    const app = await open("?seed=3");
    await app.press("playNext", "closeHelp");
    for (let asked = 0; await nextQuestion(app); ++asked) {
        await wait(500);
        await (asked < 3 ? give(app) : app.press("notYet"));
        await wait(500);
    }
    await app.press("resultsMain");
    await nextQuestion(app);
    await wait(1000);
    await build(app);
    await give(app);
    await until(() => app.shows("goOn"));
    assert.ok(await app.shows("strategy"));

    await app.press("pause", "pauseHome", "railway", "line-fractions");
    const before = await app.read("shell.map.at");
    await app.press("driveOn");
    assert.equal(await app.read("shell.map.at"), before + 1);
});
