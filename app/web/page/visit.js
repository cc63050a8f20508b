// For a page that a server has signed someone in on. app/web/visit.h is the other end.
import {element, offer} from "./bridge.js";
import {dropTicket, post} from "./tickets.js";

/** @param {import("./tickets.js").Ticket} ticket */
export function offerVisit(ticket) {
    let unsent = false;
    let ending = false;
    addEventListener("beforeunload", event => unsent && !ending && event.preventDefault());
    // The browser may have kept the page whole, with the desk on it.
    addEventListener("pageshow", event => event.persisted && location.reload());
    offer({
        setUnsent: (/** @type {boolean} */ now) => void (unsent = now),
        awaitVisit: (/** @type {boolean} */ away) => showState(away ? "away" : "loading"),
        beginVisit: () => showState("shown"),
        // At once, though the page stays until its changes have been sent.
        leaveVisit: () => {
            dropTicket(ticket);
            element("screen").hidden = element("reader").hidden = true;
            showState("loading");
        },
        offerToLeave: () => location.assign("./#stay"),
        endVisit: (/** @type {boolean} */ refused) => {
            if (ending)
                return;
            ending = true;
            dropTicket(ticket);
            const told = refused ? Promise.resolve() : post("sign-out", ticket);
            told.then(() => location.replace(`./#${refused ? "ended-" : ""}${ticket.visitor}`));
        },
    });
}
