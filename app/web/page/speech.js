// Reading aloud, with the browser's voices.
import {offer, tell, tellSoon} from "./bridge.js";

const longestSpeechMs = 30000;
const wakeMs = 3000;

let language = "";
let preparedAt = 0;
/** @type {SpeechSynthesisUtterance|null} */
let speaking = null;

// Only one on this device, since any other would send what is read, names too, to someone's server.
function voiceOfLanguage() {
    const voices = (window.speechSynthesis?.getVoices() ??
                    []).filter(voice => voice.localService && voice.lang.slice(0, 2) === language);
    return voices.find(voice => voice.lang.replace("_", "-") === navigator.language) ?? voices[0];
}

function hush() {
    if (!speaking)
        return;
    speaking = null;
    speechSynthesis.cancel();
}

/** @param {string} words */
function say(words) {
    hush();
    const voice = voiceOfLanguage();
    if (!voice) {
        // A browser lists no voices for its first moments.
        tellSoon("spoken", performance.now() - preparedAt < wakeMs);
        return;
    }
    const utterance = speaking = new SpeechSynthesisUtterance(words);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    const end = () => {
        if (speaking !== utterance)
            return;
        hush();
        tell("spoken", true);
    };
    utterance.onend = utterance.onerror = () => setTimeout(end);
    // Some engines never say that they have ended.
    setTimeout(end, longestSpeechMs);
    speechSynthesis.speak(utterance);
}

/** @param {string} code */
function prepareVoice(code) {
    hush();
    language = code.slice(0, 2);
    preparedAt = performance.now();
    if (language)
        voiceOfLanguage();
}

export function offerSpeech() { offer({prepareVoice, say, hush}); }
