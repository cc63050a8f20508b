// The program and its packs.
import {contents, element} from "./bridge.js";

const folder = "/assets/";
const forHome = ["common", "font-Andika", "language-en"];
/** @type {Map<string, Uint8Array>} */
const fetched = new Map();
/** @type {Set<string>} */
const opened = new Set();
const progressEveryMs = 120;
let bytesDone = 0;
let progressShownAt = 0;

/**
 * An installed app reads its cache itself, which is quicker than asking the service worker to.
 * @param {string} file
 */
async function responseOf(file) {
    return (navigator.serviceWorker?.controller && await caches.match(file)) || fetch(file);
}

/** @param {string} file */
export async function bodyOf(file) { return bodyIn(await responseOf(file)); }

/** @param {Response} response */
function checked(response) {
    if (!response.ok)
        throw new Error(`${response.url}: ${response.status}`);
    return response;
}

/** @param {Response} response */
function bodyIn(response) { return checked(response).body ?? new ReadableStream(); }

/**
 * The files are compressed already, so it does not matter whether the server would do it.
 * @param {ReadableStream<Uint8Array>} body
 */
export function unpacked(body) { return body.pipeThrough(new DecompressionStream("gzip")); }

/** @param {number} bytes */
function showProgress(bytes) {
    bytesDone += bytes;
    const share = Math.min(1, bytesDone / contents.program.bytes);
    if (share < 1 && performance.now() - progressShownAt < progressEveryMs)
        return;
    progressShownAt = performance.now();
    element("laid").style.transform = `scaleX(${share})`;
    element("run").style.transform = `translateX(${100 * share}%)`;
    element("line").setAttribute("aria-valuenow", String(Math.round(100 * share)));
}

export async function compileProgram() {
    const program = await responseOf(contents.program.file);
    // The service worker keeps it unpacked.
    if (program.headers.get("Content-Type") === "application/wasm")
        return WebAssembly.compileStreaming(program);
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const counter = new TransformStream({
        transform(chunk, out) {
            showProgress(chunk.length);
            out.enqueue(chunk);
        }
    });
    const code = unpacked(bodyIn(program).pipeThrough(counter));
    return WebAssembly.compileStreaming(new Response(code, {headers: {"Content-Type": "application/wasm"}}));
}

// Emscripten's script, which defines numberyard_entry.
export async function loadGlue() {
    const response =
        new Response(unpacked(await bodyOf(contents.glue)), {headers: {"Content-Type": "text/javascript"}});
    const src = URL.createObjectURL(await response.blob());
    await new Promise((onload, onerror) => document.body.append(
                          Object.assign(document.createElement("script"), {src, onload, onerror})));
    URL.revokeObjectURL(src);
}

/** @param {string} name */
async function fetchPack(name) {
    if (hasPack(name))
        return;
    const bytes = await checked(await responseOf(contents.packs[name].file)).arrayBuffer();
    if (!opened.has(name))
        fetched.set(name, new Uint8Array(bytes));
}

// An installed app has them all at hand, and may have no network to fall back on.
export async function fetchPacksForHome() {
    const packs = Object.entries(contents.packs);
    const kept = navigator.serviceWorker?.controller && await caches.match(`packs/${packs.map(pack => pack[1].file)}`);
    if (!kept) {
        await Promise.all(forHome.map(fetchPack));
        return;
    }
    const all = await kept.arrayBuffer();
    let start = 0;
    for (const [name, {bytes}] of packs) {
        fetched.set(name, new Uint8Array(all, start, bytes));
        start += bytes;
    }
}

/** @param {string} name */
export function hasPack(name) { return fetched.has(name) || opened.has(name); }

// One at a time, behind the home screen. One that fails is tried again when it is wanted.
export async function fetchOtherPacks() {
    for (const name of Object.keys(contents.packs))
        await fetchPack(name).catch(() => {});
}

/**
 * The program cannot wait for a promise. This is for a pack that is wanted before it has come.
 * @param {string} name
 */
function fetchPackNow(name) {
    const request = new XMLHttpRequest();
    request.open("GET", contents.packs[name].file, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200)
        throw new Error(`${name}: ${request.status}`);
    const text = request.responseText;
    const bytes = new Uint8Array(text.length);
    for (let place = 0; place < text.length; ++place)
        bytes[place] = text.charCodeAt(place);
    return bytes;
}

/**
 * Each pack is an empty file until the program opens it.
 * @param {Files} files
 */
export function mountPacks(files) {
    const noSuchFile = 44;
    files.mkdir(folder);
    for (const name of Object.keys(contents.packs))
        files.writeFile(`${folder}${name}.rcc`, new Uint8Array());
    const open = files.open;
    files.open = (path, flags, mode) => {
        const name = /\/assets\/(.+)\.rcc$/.exec(path)?.[1] ?? "";
        if (name in contents.packs && !opened.has(name)) {
            try {
                const bytes = fetched.get(name) ?? fetchPackNow(name);
                opened.add(name);
                fetched.delete(name);
                files.writeFile(path, bytes, {canOwn: true});
            } catch {
                throw new files.ErrnoError(noSuchFile);
            }
        }
        return open(path, flags, mode);
    };
}
