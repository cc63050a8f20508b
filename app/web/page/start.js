// Loads the program, gives it its files, and runs it.
import {callPage, connect, element, offer, tell} from "./bridge.js";
import {deviceName, hasLostGraphics, offerDevice, surviveLostGraphics, warmUp} from "./device.js";
import {compileProgram, fetchOtherPacks, fetchPacksForHome, hasPack, loadGlue, mountPacks} from "./downloads.js";
import {offerFiles} from "./files.js";
import {keepPictures, keptPictures, offerPictures} from "./pictures.js";
import {Pocket} from "./pocket.js";
import {offerReader, removeQtsButton} from "./reader.js";
import {offerSound} from "./sound.js";
import {offerSpeech} from "./speech.js";
import {becomeTheOnlyTab, dataFolder, openDisk} from "./storage.js";
import {heldTicket} from "./tickets.js";
import {tameTheBrowser} from "./touch.js";
import {offerUpdates, stayUpToDate} from "./updates.js";
import {offerVisit} from "./visit.js";

const fromServer = document.documentElement.dataset.from === "server";
const fromHub = fromServer || document.documentElement.dataset.from === "hub";
const trusted = isSecureContext && !fromHub;
const ticket = fromServer ? heldTicket() : null;
const secure = location.protocol === "https:";
const hub = fromHub ? `${secure ? "https://" : ""}${location.hostname}:${location.port || (secure ? 443 : 80)}` : "";

// Those of the command line that make sense here, as in ?game=race&lang=de.
function optionsInAddress() {
    const asked = new URLSearchParams(location.search);
    const valued = ["game", "lang", "renderer", "seed"].filter(name => asked.has(name));
    const options = valued.map(name => `--${name}=${asked.get(name)}`);
    return options.concat(asked.has("mute") ? ["--mute"] : [], hasLostGraphics() ? ["--renderer=software"] : []);
}

// Offline there may be none, and the built-in words will do.
async function fetchCorrections() {
    if (document.documentElement.dataset.corrected !== "yes")
        return "";
    const response = await fetch("corrected.ts").catch(() => null);
    return response?.ok ? response.text() : "";
}

/** @param {unknown} cause */
function fail(cause) {
    connect(null);
    console.error(cause);
    showState("failed");
}

/** @param {Program} program */
function offerProbe(program) {
    /** @type {unknown} */
    let seen;
    offer({seen: (/** @type {unknown} */ value) => void (seen = value)});
    const ask = (/** @type {string} */ name) => (/** @type {unknown[]} */...question) => {
        tell(name, ...question);
        return seen;
    };
    Object.assign(window, {numberyard: {look: ask("look"), read: ask("read"), program}});
}

/**
 * Each call that may throw is looked up in the program's table, which never changes and is slow to read.
 * @param {WebAssembly.Instance} instance
 */
function withQuickTable(instance) {
    for (const table of Object.values(instance.exports)) {
        if (!(table instanceof WebAssembly.Table))
            continue;
        const known = new Array(table.length);
        const read = table.get.bind(table);
        table.get = place => known[place] ??= read(place);
    }
    return instance;
}

async function loadProgram() {
    const compiled = compileProgram();
    const instantiateWasm = async (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) => {
        const code = await compiled;
        done(withQuickTable(await WebAssembly.instantiate(code, imports)), code);
    };
    const started = loadGlue().then(() => numberyard_entry({
                                        callPage,
                                        noInitialRun: true,
                                        qtContainerElements: [element("screen")],
                                        onAbort: fail,
                                        instantiateWasm: (/** @type {Parameters<instantiateWasm>} */...asked) =>
                                            instantiateWasm(...asked).catch(fail),
                                    }));
    return (await Promise.all([started, compiled]))[0];
}

async function start() {
    if (fromServer && !ticket)
        return location.replace("./");
    if (ticket?.visitor)
        offerVisit(ticket);
    tameTheBrowser();
    [offerDevice, offerReader, offerSound, offerSpeech, offerUpdates].forEach(each => each());
    const [program, keeper, pictures, corrections] = await Promise.all([
        loadProgram(), trusted ? becomeTheOnlyTab().then(openDisk) : new Pocket(fromHub, ticket), keptPictures(),
        fetchCorrections(), fetchPacksForHome(), warmUp()
    ]);
    const save = () => {
        tell("hidden");
        return keeper.flush();
    };
    const settleIn = () => {
        removeQtsButton();
        surviveLostGraphics(element("screen"), save);
        keeper.askToPersist();
        // With no room for them, they are drawn again.
        keepPictures(program.FS).catch(() => {});
        fetchOtherPacks().then(() => trusted ? stayUpToDate(keeper) : undefined);
    };
    offer({
        setting: () => ({
            dataFolder,
            trusted: trusted || ticket?.visitor === "staff",
            deviceName: deviceName(),
            hub,
            digits: document.documentElement.dataset.digits,
            corrections,
            visitor: ticket?.visitor,
            invitation: ticket && `numberyard:1:${ticket.visitor === "staff" ? "teacher" : "pupil"}:${ticket.hub}:${
                                      ticket.secret}@${hub}`
        }),
        hasPack,
        storageState: () => keeper.state,
        shown: () => {
            if (!ticket?.visitor)
                showState("shown");
            performance.mark("shown");
            setTimeout(settleIn);
        },
    });
    keeper.mount(program.FS);
    mountPacks(program.FS);
    offerFiles(program.FS);
    offerPictures(program.FS, pictures);
    offerProbe(program);
    document.addEventListener("visibilitychange", () => document.hidden && save());
    addEventListener("pagehide", save);
    addEventListener("error", event => event.error instanceof WebAssembly.RuntimeError && fail(event.error));
    program.callMain(optionsInAddress());
    connect(program);
}

start().catch(fail);
