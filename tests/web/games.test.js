import assert from "node:assert/strict";

import {inBrowser} from "./support/browser.js";
import {players} from "./support/players.js";

// It counts what Web Audio plays, and how many contexts it takes.
function listenToSounds() {
    window.heard = {contexts: new Set(), sounds: 0};
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function() {
        heard.contexts.add(this.context);
        heard.sounds += this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean) ? 1 : 0;
        start.call(this);
    };
}

for (const [id, play] of Object.entries(players)) {
    inBrowser(`${id} is played to its results`, {}, async ({context, site, open}) => {
        await context.addInitScript(listenToSounds);
        const app = await open("?seed=3");
        assert.ok(!site.asked.some(name => name.startsWith(`sounds-${id}`)));
        await play(app);
        const [contexts, sounds] = await app.page.evaluate(() => [heard.contexts.size, heard.sounds]);
        assert.equal(contexts, 1);
        assert.ok(sounds > 2);
    });
}
