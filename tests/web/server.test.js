import assert from "node:assert/strict";
import {execFileSync, spawn} from "node:child_process";
import {once} from "node:events";
import {readFileSync} from "node:fs";

import {until} from "./support/app.js";
import {inBrowser, scratchFolder} from "./support/browser.js";
import {carryingTheWebApp, freePort} from "./support/installed.js";
import {answer, importClass, saved, startRace} from "./support/players.js";

const password = "a password of my own";

// numberyard-server, by HTTPS with a certificate of its own making.
class Server {
    folder = scratchFolder();
    program = carryingTheWebApp("numberyard-server");
    options = {cwd: this.folder, env: {...process.env, XDG_CONFIG_HOME: this.folder}};

    async start() {
        if (!this.port) {
            execFileSync(
                "openssl",
                "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out chain.pem -subj /CN=school.test -addext subjectAltName=DNS:school.test"
                    .split(" "),
                {...this.options, stdio: "ignore"});
            [this.port, this.plainPort] = [await freePort(), await freePort()];
            this.url = `https://school.test:${this.port}/`;
        }
        this.process = spawn(this.program,
                             `--data-dir data --listen 127.0.0.1:${this.plainPort} --https 127.0.0.1:${
                                 this.port} --certificate chain.pem --key key.pem`
                                 .split(" "),
                             this.options);
        await once(this.process.stderr, "data");
        return this;
    }

    ask(command) {
        return JSON.parse(
            execFileSync(this.program, [...command.split(" "), "--json", "--data-dir", "data"], this.options));
    }
    stop() { this.process.kill("SIGKILL"); }
}

async function frontPage(newTab, url) {
    const app = await newTab();
    app.tolerated.push(/status of 403/, /WebSocket connection to .* failed/);
    await app.page.goto(url);
    return app;
}

// With a first password, and so with the choosing of another.
async function signIn(newTab, server, account) {
    const app = await frontPage(newTab, `${server.url}#staff`);
    await app.page.getByLabel("User name").fill(account.name);
    await app.page.getByLabel("Password", {exact: true}).fill(account.password);
    await app.page.keyboard.press("Enter");
    await app.page.getByLabel("A new password").fill(password);
    await app.page.getByLabel("The new password again").fill(password);
    await app.page.getByRole("button", {name: "Sign in"}).tap();
    await app.ready();
    await app.find("lockTeacher");
    return app;
}

const kept = app => app.page.evaluate(
    async () => JSON.stringify([{...localStorage}, {...sessionStorage}, await indexedDB.databases()]));
const saying = (app, words) => app.page.getByRole("alert").getByText(words).waitFor();
const options = {
    args: ["--ignore-certificate-errors"]
};

inBrowser("a head sets up a school, a child plays from a card, and the teacher sees it", options, async ({newTab}) => {
    const server = await new Server().start();
    try {
        const head = await signIn(newTab, server, server.ask("staff add pat --head"));
        await importClass(head, ["Ada Ashgrove", "Bo Birchall"]);
        await head.press("tab-print", "print-homework");
        const cards = execFileSync("pdftotext", ["-raw", (await saved(head, "savePdf")).path, "-"], {encoding: "utf8"});
        assert.ok(cards.includes(`https://school.test:${server.port}`), cards);
        const [adas, bos] = cards.match(/(\w{4}-){3}\w{4}/g);
        assert.doesNotMatch(await kept(head), /Ada|Oak/);
        await head.page.keyboard.press("Escape");
        await head.press("tab-today");

        // With the server away, signing out hides everything at once, and finishes when it is back.
        server.stop();
        await head.awaitWords("deskNotice", "out of reach");
        await head.press("lockTeacher");
        await head.page.getByText("cannot be reached just now").waitFor();
        assert.ok(!await head.page.locator("#screen").isVisible());
        assert.doesNotMatch(await kept(head), /secret/);
        await server.start();
        await head.page.getByLabel("User name").waitFor();
        assert.doesNotMatch(await kept(head), /secret/);
        await head.page.close();

        const home = await (await frontPage(newTab, `${server.url}#card=${adas}`)).ready();
        assert.equal(await home.read("shell.signIn.name"), "Ada");
        assert.ok(!await home.shows("teacher"));
        await startRace(home);
        for (let count = 0; count < 3; ++count)
            await answer(home);
        const records = await home.page.evaluate(({FS} = numberyard.program) => new TextDecoder().decode(
                                                     FS.readFile(`/data/${FS.readdir("/data").pop()}/records.sqlite`)));
        assert.match(records, /Ada/);
        assert.doesNotMatch(records, /Birchall/);

        // The server dies, Ada plays on and closes the page, and her brother uses the browser before she is back.
        server.stop();
        await answer(home);
        await until(async () => (await kept(home)).includes("outbox"));
        await home.page.close();
        await server.start();
        const brother = await frontPage(newTab, `${server.url}#stay`);
        await brother.page.getByRole("button", {name: "Forget my card"}).tap();
        await brother.page.getByLabel("Type the code").fill(`${bos.slice(0, -4)}ZZZZ`);
        await brother.page.keyboard.press("Enter");
        await saying(brother, "That card does not work");
        await brother.page.getByLabel("Type the code").fill(bos.toLowerCase().replaceAll("-", " "));
        await brother.page.keyboard.press("Enter");
        assert.equal(await (await brother.ready()).read("shell.signIn.name"), "Bo");
        await brother.page.close();
        const later = await (await frontPage(newTab, `${server.url}#card=${adas}`)).ready();
        await until(async () => !(await kept(later)).includes("outbox"));

        const teacher = await signIn(newTab, server, server.ask("staff add kim --class Oak"));
        await until(async () => !await teacher.read("shell.room.fetching"));
        await teacher.press("tab-class", "table|Ada Ashgrove", "part-3");
        const everyAnswer = readFileSync((await saved(teacher, "everyAnswer")).path, "utf8");
        assert.equal(everyAnswer.trim().split("\n").length - 1, 4);

        // The live view leads back to the desk.
        await teacher.press("tab-room", "showLive", "closeLive", "tab-print", "print-homework", "table|Ada Ashgrove",
                            "accept");
        await later.page.bringToFront();
        await saying(later, "That card does not work");
        assert.doesNotMatch(await kept(later), /secret/);

        const deeds = server.ask("audit").map(deed => [deed.who, deed.did, deed.what, ...deed.whom].join(" "));
        for (const deed of ["pat exported Homework cards Oak", "kim saw Pupil Ada Ashgrove",
                            "kim exported Every answer Ada Ashgrove"])
            assert.ok(deeds.includes(deed), deeds.join("\n"));
        server.ask("staff remove kim");
        await teacher.page.bringToFront();
        await saying(teacher, "You have been signed out");
    } finally {
        server.stop();
    }
});

inBrowser("plain HTTP takes no password, but a class's browsers join by an invitation", options, async ({newTab}) => {
    const server = await new Server().start();
    try {
        const plain = `http://school.test:${server.plainPort}/`;
        const app = await frontPage(newTab, plain);
        await saying(app, "only at this server's https:// address");
        assert.ok(!await app.page.getByLabel("Type the code").isVisible());
        await app.page.goto(`${plain}#${server.ask("invite --role pupil").invitation}`);
        await app.ready();
        await until(() => app.read("shell.room.connected"));
        assert.ok(!await app.shows("teacher"));
        assert.deepEqual(server.ask("devices").map(device => device.role), ["pupil"]);
    } finally {
        server.stop();
    }
});
