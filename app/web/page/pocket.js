// For a page that a hub served, or that came over plain HTTP. Its records go with the tab. It keeps only the
// answers that the hub has not yet acknowledged, and unless it is visiting a server, its key to the room.
import {offer} from "./bridge.js";
import {dataFolder, pathsIn, putFile} from "./storage.js";

let prefix = "numberyard/1/";

/** @param {string} start */
function namesFrom(start) {
    try {
        return Object.keys(localStorage).filter(name => name.startsWith(prefix + start));
    } catch {
        return [];
    }
}

/** @implements {Keeper} */
export class Pocket {
    /**
     * @param {boolean} fromHub
     * @param {import("./tickets.js").Ticket|null} ticket
     */
    constructor(fromHub, ticket) {
        this.visiting = Boolean(ticket?.visitor);
        // A sibling's card could not hand in this child's answers.
        if (ticket?.visitor)
            prefix += `${ticket.child || ticket.visitor}/`;
        this.state = fromHub ? "hub" : "plain";
        offer({
            parcels: (/** @type {string} */ start) =>
                Object.fromEntries(namesFrom(start).map(name => [name.slice(prefix.length), localStorage[name]])),
            keepParcel: (/** @type {string} */ name, /** @type {string} */ text) => this.keep(name, text),
            dropParcels: (/** @type {string} */ start) =>
                namesFrom(start).forEach(name => localStorage.removeItem(name)),
        });
    }

    /**
     * @param {string} name
     * @param {string} text
     */
    keep(name, text) {
        try {
            localStorage.setItem(prefix + name, text);
            return true;
        } catch {
            return false;
        }
    }

    /** @param {Files} files */
    mount(files) {
        this.files = files;
        files.mkdir(dataFolder);
        for (const name of namesFrom(dataFolder))
            putFile(files, name.slice(prefix.length),
                    Uint8Array.from(atob(localStorage[name]), each => each.charCodeAt(0)));
        // SQLite removes a file's journal as it commits.
        const unlink = files.unlink;
        files.unlink = path => {
            unlink(path);
            if (path.endsWith("/room.sqlite-journal"))
                this.flush();
        };
    }

    async flush() {
        const files = this.visiting ? undefined : this.files;
        for (const path of files ? pathsIn(files, dataFolder).filter(each => each.endsWith("/room.sqlite")) : [])
            this.keep(path, btoa(Array.from(files?.readFile(path) ?? [], byte => String.fromCharCode(byte)).join("")));
    }

    async askToPersist() {}
}
