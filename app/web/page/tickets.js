// What a server has given this browser to call it with. A member of staff's goes with the tab. A child's stays
// until it is forgotten, as does that of a pupils' device in school.

const name = "numberyard/1/ticket";

/**
 * @typedef {object} Ticket
 * @property {"staff"|"child"|""} visitor Empty for a pupils' device, which has come by an invitation.
 * @property {string} hub
 * @property {string} secret
 * @property {string} [child]
 */

/** @returns {Ticket|null} */
export function heldTicket() {
    try {
        return JSON.parse(sessionStorage.getItem(name) ?? localStorage.getItem(name) ?? "null");
    } catch {
        return null;
    }
}

/** @param {Ticket} ticket */
export function holdTicket(ticket) {
    sessionStorage.removeItem(name);
    (ticket.visitor === "staff" ? sessionStorage : localStorage).setItem(name, JSON.stringify(ticket));
}

/** @param {Ticket} ticket */
export function dropTicket(ticket) {
    // Another tab may have a sibling's by now.
    for (const storage of [sessionStorage, localStorage]) {
        if (storage.getItem(name)?.includes(ticket.secret))
            storage.removeItem(name);
    }
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<{verdict: string, wait?: number, hub: string, secret: string, child: string}>}
 */
export function post(path, body) {
    const asked =
        {method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(body), keepalive: true};
    return fetch(path, asked).then(reply => reply.json()).catch(() => ({verdict: "busy"}));
}
