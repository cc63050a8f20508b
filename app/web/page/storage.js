// Keeps the data folder in IndexedDB. Only the blocks that have changed are written, all in one transaction
// and never while the program is running, so what is kept is always as a disk would be after a power cut.
// Emscripten's own IDBFS copies whole files, and only when it is told to.
import {tell} from "./bridge.js";

export const dataFolder = "/data";
const format = 1;
const blockBytes = 32 << 10;
const delayMs = 150;
const retryMs = 2000;

/** @typedef {Record<string, {id: string, size: number}>} Listing By path. Blocks are kept by the id. */

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * @param {Files} files
 * @param {string} folder
 * @returns {string[]}
 */
export function pathsIn(files, folder) {
    const names = files.readdir(folder).filter(name => name !== "." && name !== "..");
    return names.map(name => `${folder}/${name}`)
        .flatMap(path => files.isDir(files.stat(path).mode) ? pathsIn(files, path) : [path]);
}

/**
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(files, path, bytes) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes, {canOwn: true});
}

/** @implements {Keeper} */
class Disk {
    state = "kept";
    /** @type {Map<number, string>} By inode. */
    ids = new Map();
    /** @type {Set<string>} Those that the database may have blocks of. */
    stored = new Set();
    /** @type {Map<number, Map<number, number>>} By inode and block: the count of changes at its last. */
    dirty = new Map();
    changes = 0;
    changesKept = 0;
    timer = 0;
    unsure = false;

    /**
     * @param {IDBDatabase} database
     * @param {Listing} listing
     * @param {Map<string, Uint8Array>} loaded By id.
     */
    constructor(database, listing, loaded) {
        this.database = database;
        this.listing = listing;
        this.loaded = loaded;
    }

    /** @param {Files} files */
    mount(files) {
        this.files = files;
        files.mkdir(dataFolder);
        for (const [path, {id}] of Object.entries(this.listing)) {
            putFile(files, path, this.loaded.get(id) ?? new Uint8Array());
            this.ids.set(files.stat(path).ino, id);
            this.stored.add(id);
        }
        this.loaded.clear();
        this.watch(files);
    }

    /** @param {Files} files */
    watch(files) {
        const noSpace = 51;
        const {write, rename, unlink} = files;
        files.write = (stream, from, offset, length, position, canOwn) => {
            if (!stream.path.startsWith(dataFolder))
                return write(stream, from, offset, length, position, canOwn);
            // So the program knows, and does as it does on a full disk.
            if (this.state === "full")
                throw new files.ErrnoError(noSpace);
            const written = write(stream, from, offset, length, position, canOwn);
            const start = position ?? stream.position - written;
            this.note(stream.node.id, start, start + written);
            return written;
        };
        files.rename = (from, to) => {
            rename(from, to);
            this.note(0, 0, 0);
        };
        files.unlink = path => {
            unlink(path);
            this.note(0, 0, 0);
        };
    }

    /**
     * @param {number} inode
     * @param {number} start
     * @param {number} end
     */
    note(inode, start, end) {
        const blocks = this.dirty.get(inode) ?? new Map();
        this.dirty.set(inode, blocks);
        ++this.changes;
        for (let block = Math.floor(start / blockBytes); block * blockBytes < end; ++block)
            blocks.set(block, this.changes);
        this.timer ||= setTimeout(() => this.flush(), delayMs);
    }

    /**
     * Everything that is not yet known to be kept, since an earlier transaction may still fail.
     * @param {Files} files
     * @param {IDBTransaction} transaction
     * @returns {string[]} The ids of files that have gone.
     */
    write(files, transaction) {
        const blocks = transaction.objectStore("blocks");
        const before = Object.values(this.listing);
        this.listing = {};
        for (const path of pathsIn(files, dataFolder)) {
            const {ino, size} = files.stat(path);
            const id = this.ids.get(ino) ?? crypto.randomUUID();
            this.ids.set(ino, id);
            this.stored.add(id);
            this.listing[path] = {id, size};
            // What a file has been cut short of must not linger.
            if (before.some(each => each.id === id && each.size > size))
                this.dirty.set(ino,
                               (this.dirty.get(ino) ?? new Map()).set(Math.floor(size / blockBytes), this.changes));
            blocks.delete(IDBKeyRange.bound([id, Math.ceil(size / blockBytes)], [id, Infinity]));
            const stream = files.open(path, "r");
            for (const block of this.dirty.get(ino)?.keys() ?? []) {
                const bytes = new Uint8Array(Math.max(0, Math.min(blockBytes, size - block * blockBytes)));
                files.read(stream, bytes, 0, bytes.length, block * blockBytes);
                if (bytes.length > 0)
                    blocks.put(bytes, [id, block]);
            }
            files.close(stream);
        }
        const gone = [...this.stored].filter(id => !Object.values(this.listing).some(each => each.id === id));
        for (const id of gone)
            blocks.delete(IDBKeyRange.bound([id], [id, Infinity]));
        transaction.objectStore("listing").put(this.listing, "files");
        return gone;
    }

    async flush() {
        clearTimeout(this.timer);
        this.timer = 0;
        const changes = this.changes;
        if (!this.files || changes === this.changesKept)
            return;
        try {
            const transaction = this.database.transaction(["listing", "blocks"], "readwrite", {durability: "strict"});
            const ended = new Promise((resolve, reject) => {
                transaction.oncomplete = resolve;
                transaction.onabort = reject;
            });
            let gone;
            try {
                gone = this.write(this.files, transaction);
                // Or a tab that is closing would drop it.
                transaction.commit();
            } catch {
                transaction.abort();
            }
            await ended;
            gone?.forEach(id => this.stored.delete(id));
            this.forgetUpTo(changes);
            this.become(this.unsure ? "unsure" : "kept");
        } catch {
            this.become("full");
            this.timer ||= setTimeout(() => this.reopen().then(() => this.flush()), retryMs);
        }
    }

    // A browser may close the database of a tab that was in the background.
    async reopen() {
        this.database.close();
        this.database = await openDatabase().catch(() => this.database);
    }

    /** @param {number} changes */
    forgetUpTo(changes) {
        this.changesKept = changes;
        for (const [inode, blocks] of this.dirty) {
            blocks.forEach((change, block) => change <= changes && blocks.delete(block));
            if (blocks.size === 0)
                this.dirty.delete(inode);
        }
    }

    /** @param {string} state */
    become(state) {
        if (this.state === state)
            return;
        this.state = state;
        tell("storageChanged");
    }

    async askToPersist() {
        this.unsure = !await navigator.storage?.persist?.().catch(() => false);
        if (this.unsure && this.state === "kept")
            this.become("unsure");
    }
}

function openDatabase() {
    const request = indexedDB.open("numberyard", format);
    request.onupgradeneeded = () => ["listing", "blocks"].forEach(name => request.result.createObjectStore(name));
    return resultOf(request);
}

async function loadDisk() {
    const database = await openDatabase();
    const transaction = database.transaction(["listing", "blocks"]);
    const blocks = transaction.objectStore("blocks");
    /** @type {[Listing|undefined, IDBValidKey[], Uint8Array[]]} */
    const [listing = {}, keys, values] = await Promise.all([
        resultOf(transaction.objectStore("listing").get("files")), resultOf(blocks.getAllKeys()),
        resultOf(blocks.getAll())
    ]);
    const loaded = new Map(Object.values(listing).map(({id, size}) => [id, new Uint8Array(size)]));
    keys.forEach((key, place) => {
        const [id, block] = /** @type {[string, number]} */ (key);
        const file = loaded.get(id);
        file?.subarray(block * blockBytes)
            .set(values[place].subarray(0, Math.max(0, file.length - block * blockBytes)));
    });
    return new Disk(database, listing, loaded);
}

// The folder cannot be written to, so the program takes in nothing that it would lose.
const refused = {
    state: "refused",
    mount: (/** @type {Files} */ files) => files.mkdir(dataFolder, 0o555),
    flush: async () => {},
    askToPersist: async () => {},
};

export function openDisk() { return loadDisk().catch(() => refused); }

// One tab has the records until it closes. Another waits, and takes them only while someone is looking at it.
export async function becomeTheOnlyTab() {
    const pauseMs = 250;
    const tryLock = () => new Promise(resolve => {
        const hold = (/** @type {Lock|null} */ lock) => {
            resolve(lock !== null);
            return lock && new Promise(() => {});
        };
        // A browser that refuses locks refuses storage too.
        navigator.locks.request("numberyard", {ifAvailable: true}, hold).catch(() => resolve(true));
    });
    for (let tries = 0; (tries > 0 && document.hidden) || !await tryLock(); ++tries) {
        // After a reload, the page before may hold it for a moment.
        if (tries === 3)
            showState("otherTab");
        await new Promise(resolve => setTimeout(resolve, pauseMs));
    }
    showState("loading");
}
