// Makes the page behave as a touch game's window, and works round two faults in Qt's handling of fingers.
import {offer, tell} from "./bridge.js";

/** @type {Map<number, {event: PointerEvent, target: EventTarget}>} Those that Qt still calls newly pressed. */
const unmoved = new Map();

/**
 * @param {string} type
 * @param {PointerEvent} like
 * @param {EventTarget} target
 */
function echo(type, like, target) {
    const {pointerId, pointerType, clientX, clientY, width, height, pressure, isPrimary} = like;
    target.dispatchEvent(
        new PointerEvent(type, {pointerId, pointerType, clientX, clientY, width, height, pressure, isPrimary}));
}

/** @param {PointerEvent} event */
function mend(event) {
    if (!event.isTrusted)
        return;
    const target = event.composedPath()[0];
    // Qt reports a finger that has not moved as pressed again with each other finger, so a resting hand taps.
    for (const [id, finger] of unmoved) {
        if (id !== event.pointerId)
            echo("pointermove", finger.event, finger.target);
    }
    unmoved.clear();
    if (event.type === "pointerdown" && event.pointerType === "touch")
        unmoved.set(event.pointerId, {event, target});
    // Qt throws at a cancelled touch, and the finger then stays down for ever.
    if (event.type === "pointercancel") {
        event.stopImmediatePropagation();
        tell("touchesCancelled");
        if (event.pointerType === "touch")
            echo("pointerup", event, target);
    }
}

// The browser's Back goes to the app, which leaves only when it has nothing to go back from.
function catchBack() {
    let leaving = false;
    const arm = () => history.state?.numberyard || history.pushState({numberyard: true}, "");
    // A browser passes over an entry that was added before any touch.
    for (const type of ["pointerup", "keydown"])
        addEventListener(type, arm, {capture: true});
    offer({stepAside: () => leaving = true});
    addEventListener("popstate", () => {
        if (history.state?.numberyard)
            return;
        leaving = false;
        tell("back");
        leaving ? history.back() : arm();
    });
}

// The screens are laid out for at least this many pixels each way, so a phone is given smaller ones.
function fitAPhone() {
    const leastSide = 480;
    const view = window.visualViewport;
    const scale =
        view ? Math.min(1, Math.floor(100 * view.scale * Math.min(view.width, view.height) / leastSide) / 100) : 1;
    const scales = ["initial", "minimum", "maximum"].map(which => `${which}-scale=${scale}`);
    document.querySelector("meta[name=viewport]")
        ?.setAttribute("content", `${scales}, user-scalable=no, viewport-fit=cover`);
}

export function tameTheBrowser() {
    fitAPhone();
    addEventListener("resize", fitAPhone);
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]))
        addEventListener(type, mend, {capture: true});
    // Safari pinches whatever the style says, and a touchpad's pinch comes as a wheel.
    for (const type of ["contextmenu", "selectstart", "dragstart", "gesturestart", "touchmove", "wheel"])
        addEventListener(type, event => event.preventDefault(), {capture: true, passive: false});
    catchBack();
}
