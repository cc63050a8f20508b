import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {readFileSync} from "node:fs";
import {join} from "node:path";

import {until} from "./support/app.js";
import {inBrowser, scratchFolder} from "./support/browser.js";
import {answer, answersOf, cli, importClass, pickFile, saved, startRace, unlock} from "./support/players.js";
import {root} from "./support/site.js";

const fixture = name => join(root, "tests/fixtures", name);

inBrowser("a class is imported, plays, and comes out as a PDF, a spreadsheet and a backup", {}, async ({open}) => {
    const app = await open();
    await unlock(app);
    await importClass(app, ["Ada Ash", "Bo Birch"]);
    await app.press("lockTeacher", "pupil-Ada");
    await startRace(app);
    for (let count = 0; count < 3; ++count)
        await answer(app);
    await app.press("pause", "pauseHome");
    await unlock(app);

    await app.press("tab-print", "print-parents");
    const pages = await saved(app, "savePdf");
    assert.match(pages.name, /\.pdf$/);
    assert.match(execFileSync("pdftotext", [pages.path, "-"], {encoding: "utf8"}), /Ada[^]*Bo/);
    await app.press("print-worksheets");
    assert.match(execFileSync("pdftotext", [(await saved(app, "savePdf")).path, "-"], {encoding: "utf8"}), /=/);
    await app.press("tab-class", "spreadsheet");
    assert.match(readFileSync((await saved(app, "choices|Every topic and fact")).path, "utf8"), /Ada,Ash/);

    await app.press("tab-data");
    const folder = scratchFolder();
    cli("merge", (await saved(app, "backUp")).path, "--data-dir", folder);
    assert.equal(answersOf(folder, "Ada"), 3);
});

inBrowser("class lists read as they do on the desktop", {}, async ({open}) => {
    const app = await open();
    await unlock(app);
    for (const name of ["excel_semicolon_cp1252.csv", "excel_inline_zip64.xlsx", "calc_repeats.ods", "chinese.txt",
                        "arabic.csv"]) {
        const pupils = JSON.parse(cli("roster", "preview", fixture(`rosters/${name}`), "--json"));
        await app.press("import");
        await pickFile(app, "choices|Open a file", fixture(`rosters/${name}`));
        await app.find("cancelImport");
        assert.ok(pupils.length > 0);
        const shown = await app.value("table", "rows");
        for (const {given} of pupils)
            assert.ok(shown.includes(given), given);
        await app.press("cancelImport");
    }
});

inBrowser("a name has its font as soon as it is previewed or typed", {}, async ({open}) => {
    const app = await open();
    const hasFont = name =>
        app.page.evaluate(path => numberyard.program.FS.stat(path).size > 0, `/assets/font-${name}.rcc`);
    await unlock(app);
    await app.press("import");
    assert.ok(!await hasFont("Arabic") && !await hasFont("Thai"));
    await pickFile(app, "choices|Open a file", fixture("rosters/arabic.csv"));
    await app.find("cancelImport");
    assert.ok(await hasFont("Arabic"));
    await app.press("cancelImport", "addClass");
    await app.page.keyboard.insertText("น้ำ");
    await until(() => hasFont("Thai"));
});

inBrowser("a backup of the first release is merged, and any other file is refused by name", {}, async ({open}) => {
    const app = await open();
    await unlock(app);
    await app.press("tab-data");
    await pickFile(app, "mergeFile", fixture("equations.tsv"));
    await app.awaitWords("message", "equations.tsv is not a Numberyard backup");
    await app.press("closeSheet");
    await pickFile(app, "mergeFile", fixture("backup-v2.numberyard"));
    await app.awaitWords("message", "Merged");
    assert.doesNotMatch(await app.text("message"), /\b0 new/);
});

inBrowser("names are pasted from the clipboard", {permissions: ["clipboard-read", "clipboard-write"]},
          async ({open}) => {
              const app = await open();
              await unlock(app);
              await app.page.evaluate(() => navigator.clipboard.writeText("Ada Ash\nBo Birch"));
              await app.press("import", "choices|Paste");
              await app.find("importInto");
          });

// Headless Chromium has no voices, so these stand in for two.
function pretendVoices() {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
        constructor(text) { this.text = text; }
    };
    speechSynthesis.getVoices = () => [{lang: "en-GB", localService: false}, {lang: "en-US", localService: true}];
    speechSynthesis.speak = utterance => {
        said.push([utterance.text, utterance.voice.localService]);
        setTimeout(utterance.onend, 50);
    };
}

inBrowser("questions are read aloud, by a voice on the device", {}, async ({context, open}) => {
    await context.addInitScript(pretendVoices);
    const app = await open();
    await unlock(app);
    await importClass(app, ["Ada Ash"]);
    await app.press("table|Ada Ash", "part-3", "table|Read aloud", "lockTeacher", "pupil-Ada");
    await startRace(app);
    await until(() => app.page.evaluate(() => said.some(([words]) => /10/.test(words))));
    assert.ok(await app.page.evaluate(() => said.every(([, local]) => local)));
});
