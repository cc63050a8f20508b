// What the program asks about the browser and the machine.
import {offer, tell} from "./bridge.js";

const lostGraphics = "numberyard/lost-graphics";

export function hasLostGraphics() { return Boolean(history.state?.[lostGraphics]); }

// WebGL that the processor has to imitate is slower than the software renderer.
function findGpu() {
    const context = document.createElement("canvas").getContext("webgl2", {failIfMajorPerformanceCaveat: true});
    const details = context?.getExtension("WEBGL_debug_renderer_info");
    const name = details ? String(context?.getParameter(details.UNMASKED_RENDERER_WEBGL)) : "";
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return context !== null && !/swiftshader|llvmpipe|software/i.test(name);
}

// The program will ask for these, and each is slow the first time. So they are done while it is on its way.
export function warmUp() {
    const hasGpu = findGpu();
    offer({hasGpu: () => hasGpu});
    new Date().toLocaleTimeString(undefined, {hour12: false, timeZoneName: "short"});
}

// At any other scale Qt's software renderer is slow, and leaves seams between the parts that it repaints.
function keepToWholePixels() {
    const ratio = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get;
    Object.defineProperty(window, "devicePixelRatio", {
        get() {
            // Qt multiplies by this, which is under 1 on a phone.
            const scale = Math.min(1, visualViewport?.scale ?? 1);
            return Math.max(1, Math.round(ratio?.call(window) * scale)) / scale;
        }
    });
}

// What the teacher's list calls it.
export function deviceName() {
    const agent = navigator.userAgent;
    // An iPad says that it is a Mac.
    if (agent.includes("Macintosh"))
        return navigator.maxTouchPoints > 1 ? "iPad" : "Mac";
    return agent.includes("CrOS") ? "Chromebook" : agent.match(/iPad|iPhone|Android|Windows|Linux/g)?.pop() ?? "Web";
}

/**
 * @param {string[]} names
 * @param {string} language
 */
function alphabeticalOrder(names, language) {
    const {compare} = new Intl.Collator(language, {numeric: true});
    return [...names.keys()].sort((one, other) => compare(names[one], names[other]));
}

function offerWakefulness() {
    let wanted = false;
    /** @type {Promise<{release(): Promise<void>}|undefined>|undefined} */
    let lock;
    const follow = () => {
        lock?.then(held => held?.release());
        lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
    };
    document.addEventListener("visibilitychange", follow);
    offer({
        keepDisplayAwake: (/** @type {boolean} */ awake) => {
            wanted = awake;
            follow();
        }
    });
}

/**
 * Qt cannot go on without its WebGL, so the page starts again with the software renderer.
 * @param {Element} screen
 * @param {() => Promise<void>} save
 */
export function surviveLostGraphics(screen, save) {
    const host = [screen, ...Array.from(screen.children)].find(each => each.shadowRoot);
    host?.shadowRoot?.addEventListener("webglcontextlost", async () => {
        history.replaceState({...history.state, [lostGraphics]: true}, "");
        await save();
        location.reload();
    }, {capture: true});
}

export function offerDevice() {
    offer({
        keepToWholePixels,
        alphabeticalOrder,
        wantsReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
        setLanguage: (/** @type {string} */ code) => document.documentElement.lang = code.replace("_", "-"),
    });
    offerWakefulness();
    addEventListener("blur", () => tell("blurred"));
}
