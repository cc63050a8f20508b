// What a screen reader finds in place of the picture: the window's keys and words, where they are on it.
import {element, offer, tell} from "./bridge.js";

/** @type {Map<number, HTMLElement>} */
let entries = new Map();

/** @param {Part} part */
function entryFor({id, role, name, checked, bounds: [x, y, width, height]}) {
    const entry = entries.get(id) ?? document.createElement("div");
    if (entry.textContent !== name)
        entry.textContent = name;
    entry.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    if (role !== "text") {
        entry.setAttribute("role", role);
        entry.onclick = () => tell("pressed", id);
    }
    if (role === "radio" || role === "checkbox")
        entry.setAttribute("aria-checked", String(checked));
    return entry;
}

/** @param {Part[]} parts */
function describe(parts) {
    const list = element("reader");
    const now = new Map(parts.map(part => [part.id, entryFor(part)]));
    // Those that stay are not moved, or the reader would lose its place.
    entries.forEach((entry, id) => now.has(id) || entry.remove());
    [...now.values()].forEach((entry, place) => list.children[place] === entry ||
                                                list.insertBefore(entry, list.children[place] ?? null));
    entries = now;
}

export function offerReader() { offer({describe}); }

// It would make a second list, and is in English only.
export function removeQtsButton() {
    const host = [element("screen"), ...Array.from(element("screen").children)].find(each => each.shadowRoot);
    host?.shadowRoot?.querySelectorAll("button.hidden-visually-read-by-screen-reader")
        .forEach(button => button.remove());
}
