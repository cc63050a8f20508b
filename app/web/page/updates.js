// Installs the app for use offline, and moves to a new version between games.
import {offer} from "./bridge.js";

// Long enough for a child who is on the way from one game to the next.
const quietMs = 5000;
const checkEveryMs = 3600000;

let inUse = true;
let touchedAt = 0;
let whenFree = () => {};

export function offerUpdates() {
    offer({
        setInUse: (/** @type {boolean} */ now) => {
            const freed = inUse && !now;
            inUse = now;
            if (freed)
                whenFree();
        }
    });
    for (const type of ["pointerdown", "keydown"])
        addEventListener(type, () => touchedAt = performance.now(), {capture: true});
}

/** @param {Keeper} keeper */
export async function stayUpToDate(keeper) {
    const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
    if (!registration)
        return;
    const isQuiet = () => !inUse && performance.now() - touchedAt > quietMs;
    let timer = 0;
    const moveOn = async () => {
        clearTimeout(timer);
        if (!registration.waiting || !navigator.serviceWorker.controller)
            return;
        await keeper.flush();
        // What could not be kept would go with the page.
        if (isQuiet() && keeper.state !== "full") {
            navigator.serviceWorker.oncontrollerchange = () => location.reload();
            registration.waiting?.postMessage("take over");
        } else {
            timer = setTimeout(moveOn, 1000);
        }
    };
    const watchNewcomer = () => registration.installing?.addEventListener("statechange", moveOn);
    registration.onupdatefound = watchNewcomer;
    watchNewcomer();
    moveOn();
    whenFree = () => void registration.update().catch(() => {});
    setInterval(whenFree, checkEveryMs);
}
