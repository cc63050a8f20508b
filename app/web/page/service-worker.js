// Keeps one whole version of the app, so that it opens with no network. A new version is fetched beside it,
// and takes over when the page says that no game is on.

/** @type {{front: string, files: string[], packs: string[]}} The packager fills this in. */
const version = JSON.parse("@version@");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `numberyard ${worker.registration.scope} `;
const cacheName = family + version.front;

/**
 * @param {string} file
 * @param {Response} response
 */
function asKept(file, response) {
    const code = "application/wasm";
    // Unpacking the program would be a quarter of every launch.
    if (file.startsWith("program-") && response.headers.get("Content-Type") !== code)
        return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")),
                            {headers: {"Content-Type": code}});
    // Some servers send a page on to a shorter address, and a browser will not open such a reply.
    return new Response(response.body, {headers: response.headers});
}

async function install() {
    const cache = await caches.open(cacheName);
    for (const file of [version.front, ...version.files]) {
        // A name with a hash is of the same content in every version.
        const response = (/-[0-9a-f]{12}\./.test(file) && await caches.match(file)) || await fetch(file);
        if (!response.ok)
            throw new Error(`${file}: ${response.status}`);
        await cache.put(file, asKept(file, response));
    }
    // A launch reads them all, and one large entry is much quicker to read than thirty small ones.
    const packs = await Promise.all(version.packs.map(async file => await (await cache.match(file))?.blob() ?? ""));
    await cache.put(`packs/${version.packs.join()}`, new Response(new Blob(packs)));
}

async function activate() {
    for (const name of await caches.keys()) {
        if (name.startsWith(family) && name !== cacheName)
            await caches.delete(name);
    }
    await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
    const name = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
    const isFront = request.mode === "navigate" && (name === "" || name === "index.html");
    return await caches.match(isFront ? version.front : request, {cacheName}) ?? fetch(request);
}

worker.addEventListener("install", event => event.waitUntil(install()));
worker.addEventListener("activate", event => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", event => event.respondWith(answer(event.request)));
