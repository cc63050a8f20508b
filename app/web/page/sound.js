// The sounds, through Web Audio. A folder of them is fetched and decoded when a game asks for it.
import {contents, offer} from "./bridge.js";
import {bodyOf, unpacked} from "./downloads.js";

const restAfterMs = 15000;
const voicesOfOneSound = 2;

/** @type {Map<string, Map<string, AudioBuffer>>} By folder, and then by the sound's whole name. */
const folders = new Map();
/** @type {{name: string, source: AudioBufferSourceNode}[]} */
let playing = [];
let music = {name: "", volume: 1};
/** @type {AudioContext|undefined} */
let context;
let restTimer = 0;

/**
 * @param {string} folder
 * @param {Map<string, AudioBuffer>} sounds
 */
async function load(folder, sounds) {
    const {file, parts} = contents.sounds[folder];
    const bytes = await new Response(unpacked(await bodyOf(file))).arrayBuffer();
    // It needs no touch first, and does not wake the speakers.
    const decoder = new OfflineAudioContext(1, 1, 44100);
    for (const [name, [start, end]] of Object.entries(parts))
        sounds.set(`${folder}/${name}`, await decoder.decodeAudioData(bytes.slice(start, end)));
    if (sounds.has(music.name))
        loopSound(music.name, music.volume);
}

/** @param {string[]} wanted */
function prepareSounds(wanted) {
    for (const folder of folders.keys()) {
        if (!wanted.includes(folder))
            folders.delete(folder);
    }
    for (const folder of wanted.filter(each => each in contents.sounds && !folders.has(each))) {
        const sounds = new Map();
        folders.set(folder, sounds);
        load(folder, sounds).catch(() => folders.delete(folder));
    }
}

// A running context keeps the sound hardware on, and so drains a tablet.
function wake() {
    if (context?.state !== "running" && !document.hidden)
        context?.resume().catch(() => {});
    clearTimeout(restTimer);
    restTimer = setTimeout(() => playing.length > 0 ? wake() : context?.suspend(), restAfterMs);
}

/** @param {(voice: {name: string, source: AudioBufferSourceNode}) => boolean} unwanted */
function stop(unwanted) {
    playing.filter(unwanted).forEach(voice => voice.source.stop());
    playing = playing.filter(voice => !unwanted(voice));
}

/**
 * @param {string} name
 * @param {number} volume
 * @param {boolean} loop
 */
function start(name, volume, loop = false) {
    const buffer = folders.get(name.slice(0, name.lastIndexOf("/")))?.get(name);
    if (!buffer || !context || document.hidden)
        return;
    const same = playing.filter(voice => voice.name === name);
    stop(voice => same.length >= voicesOfOneSound && voice === same[0]);
    const source = new AudioBufferSourceNode(context, {buffer, loop});
    source.connect(new GainNode(context, {gain: volume})).connect(context.destination);
    source.onended = () => playing = playing.filter(voice => voice.source !== source);
    source.start();
    playing.push({name, source});
    wake();
}

/**
 * @param {string} name
 * @param {number} volume
 */
function loopSound(name, volume) {
    music = {name, volume};
    stop(voice => voice.source.loop);
    start(name, volume, true);
}

export function offerSound() {
    offer({prepareSounds, playSound: start, loopSound, stopSounds: () => stop(() => true)});
    const open = () => {
        context ??= new AudioContext({latencyHint: "interactive"});
        loopSound(music.name, music.volume);
        wake();
    };
    // A browser lets sound start only after a touch or a key, and Safari only within one. Making the context is
    // slow, so it is kept out of the first tap.
    for (const type of ["pointerup", "keydown"])
        addEventListener(type, () => context ? wake() : setTimeout(open), {capture: true});
    document.addEventListener("visibilitychange",
                              () => document.hidden ? stop(() => true) : loopSound(music.name, music.volume));
}
