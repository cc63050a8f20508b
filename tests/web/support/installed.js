// The installed app in a process of its own, worked through tests/window/puppet.h.
import assert from "node:assert/strict";
import {spawn} from "node:child_process";
import {copyFileSync, mkdirSync, readdirSync, symlinkSync} from "node:fs";
import {createServer} from "node:net";
import {join} from "node:path";
import {createInterface} from "node:readline";

import {scratchFolder} from "./browser.js";
import {programs, root} from "./site.js";

// Beside the packs that a package has, which include the web app.
export function carryingTheWebApp(program) {
    const folder = scratchFolder();
    mkdirSync(join(folder, "assets"));
    copyFileSync(join(programs, program), join(folder, program));
    for (const pack of readdirSync(join(programs, "assets")))
        symlinkSync(join(programs, "assets", pack), join(folder, "assets", pack));
    symlinkSync(join(root, "build/bin/assets/web.rcc"), join(folder, "assets/web.rcc"));
    return join(folder, program);
}

export async function freePort() {
    const server = createServer();
    await new Promise(resolve => server.listen(0, "127.0.0.1", resolve));
    const {port} = server.address();
    await new Promise(resolve => server.close(resolve));
    return port;
}

export class Installed {
    static #program;
    #turn = Promise.resolve();

    constructor(folder = scratchFolder(), policy = "") {
        this.process = spawn(Installed.#program ??= carryingTheWebApp("numberyard-tests"), ["--puppet", folder, policy],
                             {stdio: ["pipe", "pipe", "inherit"]});
        this.replies = createInterface({input: this.process.stdout})[Symbol.asyncIterator]();
    }

    ask(...words) {
        const reply = this.#turn.then(async () => {
            this.process.stdin.write(`${words.join("\t")}\n`);
            const {value = "it has gone"} = await this.replies.next();
            assert.ok(value.startsWith("+"), `${words.join(" ")}: ${value}`);
            return value.slice(1);
        });
        this.#turn = reply.catch(() => {});
        return reply;
    }

    async press(...names) {
        for (const name of names)
            await this.ask("press", name);
    }

    // Its clock moves only when it is told to, and a browser's does not wait.
    keepTime() {
        this.timer = setInterval(() => this.ask("advance", 400).catch(() => {}), 1000);
        return this;
    }

    stop() {
        clearInterval(this.timer);
        this.process.stdin.on("error", () => {});
        this.process.kill("SIGKILL");
    }
}
