import assert from "node:assert/strict";

import {until, wait} from "./support/app.js";
import {inBrowser} from "./support/browser.js";
import {cli, nextQuestion} from "./support/players.js";

// As in "-2.5", "3/4" or "1_1/2".
function numberIn(text) {
    const [, sign, whole, top, bottom] = /^(-?)(?:(\d+)_)?([\d.]+)(?:\/(\d+))?$/.exec(text);
    return {
        value: Number(`${sign}1`) * (Number(whole ?? 0) + top / (bottom ?? 1)),
        typed: whole ? `${sign}${whole * bottom + Number(top)}/${bottom}` : text
    };
}

// By halves.
async function place(app, wanted) {
    const line = await app.find("markerLine");
    const off = async () => numberIn(await app.value("markerLine", "value")).value - wanted;
    for (let [low, high] = [0, 1]; high - low > 0.004;) {
        await app.tapAt({x: line.x + line.width * (low + high) / 2, y: line.y + line.height / 2});
        await wait(120);
        if (Math.abs(await off()) < 1e-9)
            return;
        [low, high] = await off() > 0 ? [low, (low + high) / 2] : [(low + high) / 2, high];
    }
}

// Rightly, with whichever pad has come.
async function give(app) {
    const [{values: [answer, choices]}] = await app.look("question", "question.answer", "question.choices");
    const signs = new Map([["-", "minus"], [".", "point"], ["/", "fraction"]]);
    if (choices.length > 0)
        return app.press(`choice-${choices.indexOf(answer)}`);
    if (!await app.shows("enter"))
        return app.press(`tile-${answer}`);
    await wait(450);
    if (await app.shows("markerLine"))
        await place(app, numberIn(answer).value);
    for (const key of await app.shows("markerLine") ? [] : numberIn(answer).typed) {
        await app.hit(signs.get(key) ?? `digit-${key}`);
        await wait(120);
    }
    await app.hit("enter");
}

// Wherever the hand comes to rest.
async function build(app) {
    let before = {};
    await until(async () => {
        const [hand] = await app.look("learnHand");
        const still = hand && hand.x === before.x && hand.y === before.y;
        if (still)
            await app.tapAt(hand);
        before = still ? {} : hand ?? {};
        await wait(still ? 150 : 40);
        return !await app.shows("hint");
    }, "the picture is built");
}

async function driveTo(app, line, stops) {
    await app.press(line);
    while (await app.shows("driveBack")) {
        await app.hit("driveBack");
        await wait(100);
    }
    for (let stop = 0; stop < stops; ++stop) {
        await app.hit("driveOn");
        await wait(100);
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

// All of them take half an hour. Otherwise it is the first of each line.
const everyStation = Boolean(process.env.NUMBERYARD_EVERY_STATION);

// A small window, since the time goes on drawing it.
inBrowser("every station's picture is built, and its question answered",
          {viewport: {width: 800, height: 500}, patience: 3600000}, async ({open}) => {
              const stations = JSON.parse(cli("topics", "list", "--json")).filter(topic => topic.game === "race");
              const played = new Set();
              const app = await open("?seed=3&mute");
              await app.press("railway");
              const lines = (await app.look("line-.+")).map(line => line.name);
              for (const line of lines) {
                  // A rival's challenge lies between two legs, and never two together.
                  for (let stop = 0, passed = 0; passed < 2 && (everyStation || stop === 0); ++stop) {
                      await driveTo(app, line, stop);
                      await wait(300);
                      passed = await app.shows("stage-learn") ? 0 : passed + 1;
                      if (passed > 0)
                          continue;
                      await app.press("stage-learn");
                      await until(() => app.read("frame.visible"));
                      if (await app.read("shell.game.helping"))
                          await app.press("closeHelp");
                      await nextQuestion(app);
                      const name = await app.read("shell.game.trip.topicName");
                      passed = played.has(name) ? 2 : 0;
                      await wait(500);
                      await build(app);
                      await give(app);
                      await until(() => app.shows("goOn"), `${name} is explained`);
                      assert.deepEqual(await app.read("shell.game.trip.marks"), [true], name);
                      assert.ok(await app.shows("strategy"), name);
                      played.add(name);
                      await app.press("pause", "pauseHome");
                  }
              }
              // The branch line has no stations.
              assert.equal(played.size, everyStation ? stations.length : lines.length - 1);
              if (everyStation)
                  assert.deepEqual([...played].sort(), stations.map(topic => topic.name).sort());
          });
