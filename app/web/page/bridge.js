// All that passes between the page and the program. src/platform/host/page/page.h is the other end.

/** @type {Record<string, Function>} */
const offered = {};
/** @type {Program|null} */
let program = null;

/**
 * Lets the program call these.
 * @param {Record<string, Function>} functions
 */
export function offer(functions) { Object.assign(offered, functions); }

/**
 * @param {string} name
 * @param {string} json
 */
export function callPage(name, json) { return JSON.stringify([offered[name](...JSON.parse(json)) ?? null]); }

/** @param {Program|null} running */
export function connect(running) { program = running; }

/**
 * Never from within one of the program's own calls, which would find it half way through something.
 * @param {string} name
 * @param {unknown[]} news
 */
export function tell(name, ...news) { program?.hear(name, JSON.stringify(news)); }

/**
 * @param {string} name
 * @param {unknown[]} news
 */
export function tellSoon(name, ...news) { setTimeout(() => tell(name, ...news)); }

/** @param {string} id */
export function element(id) { return /** @type {HTMLElement} */ (document.getElementById(id)); }

/** @type {Contents} */
export const contents = JSON.parse(element("contents").textContent ?? "");
