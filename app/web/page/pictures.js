// Keeps the first screen's pictures for the next launch. app/web/first_pictures.h is the other end.
import {contents, offer} from "./bridge.js";

const path = "/tmp/pictures";
// They suit only this program, and this art.
const entry = `pictures/${[contents.program, ...Object.values(contents.packs)].map(each => each.file)}`;

export async function keptPictures() {
    const kept = navigator.serviceWorker?.controller && await caches.match(entry);
    return new Uint8Array(kept ? await kept.arrayBuffer().catch(() => []) : []);
}

/**
 * @param {Files} files
 * @param {Uint8Array} kept
 */
export function offerPictures(files, kept) {
    files.writeFile(path, kept, {canOwn: true});
    offer({picturesPath: () => path});
}

/**
 * They lie with the installed version's files, and go with them.
 * @param {Files} files
 */
export async function keepPictures(files) {
    const pictures = files.readFile(path);
    files.unlink(path);
    await navigator.serviceWorker?.ready;
    for (const name of await window.caches?.keys() ?? []) {
        const cache = await caches.open(name);
        if (await cache.match(contents.program.file))
            await cache.put(entry, new Response(pictures));
    }
}
