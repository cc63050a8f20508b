// A server's front page: it takes a homework card, a password or an invitation, and then opens the app.
import {dropTicket, heldTicket, holdTicket, post} from "./tickets.js";

const part = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const language = (new URLSearchParams(location.search).get("lang") ?? navigator.language).slice(0, 2);
/** @type {Record<string, string>|undefined} */
const words = JSON.parse(part("translations").textContent ?? "")[language];
const say = (/** @type {string} */ id) => words?.[id] ?? part(id).textContent ?? "";
const schoolKey = "numberyard/1/school";

/**
 * @param {"child"|"staff"|"held"|"plain"} view
 * @param {string} message
 */
function show(view, message = "") {
    document.documentElement.dataset.view = view;
    part("message").textContent = message;
}

const openTheApp = () => location.replace(`index.html${location.search}`);

/** @param {import("./tickets.js").Ticket} ticket */
function enter(ticket) {
    try {
        holdTicket(ticket);
        openTheApp();
    } catch {
        show("plain", say("noStorage"));
    }
}

/**
 * @param {string} path
 * @param {object} claim
 * @param {"child"|"staff"} visitor
 */
async function claimEntry(path, claim, visitor) {
    part("play").disabled = part("signIn").disabled = true;
    const {verdict, wait = 0, hub, secret, child} = await post(path, claim);
    part("play").disabled = part("signIn").disabled = false;
    if (verdict === "in")
        return enter({visitor, hub, secret, child});
    /** @type {Record<string, string>} */
    const causes = {
        wrong: visitor === "child" ? "wrongCard" : "wrongPassword",
        "must-choose": "mustChoose",
        "too-short": "tooShort",
        slowed: "slowed"
    };
    show(visitor, say(causes[verdict] ?? "busy").replace("%1", String(Math.ceil(wait / 60))));
    if (verdict === "must-choose")
        askForAnother();
}

function askForAnother() {
    part("choosing").hidden = false;
    part("change").hidden = true;
    part(["name", "password"].find(id => part(id).value === "") ?? "newPassword").focus();
}

function signIn() {
    const [school, name, password, newPassword, again] =
        ["school", "name", "password", "newPassword", "again"].map(id => part(id).value);
    if (newPassword !== again)
        return show("staff", say("differs"));
    try {
        localStorage.setItem(schoolKey, school);
    } catch {
        return show("plain", say("noStorage"));
    }
    claimEntry("sign-in", {school: part("ofSchool").hidden ? "" : school, name, password, newPassword}, "staff");
}

async function showStaff(message = "") {
    show("staff", message);
    const {several} = await fetch("schools").then(reply => reply.json()).catch(() => ({several: true}));
    part("ofSchool").hidden = !several;
    part("school").value ||= localStorage.getItem(schoolKey) ?? "";
}

// What follows the # is never sent to a server, and is taken out of the browser's history at once.
function begin() {
    const asked = decodeURIComponent(location.hash.slice(1));
    history.replaceState(null, "", location.pathname + location.search);
    const [, hub, secret] = /^numberyard:1:pupil:(\w{64}):(\w{32})/.exec(asked) ?? [];
    const held = heldTicket();
    if (hub)
        enter({visitor: "", hub, secret});
    else if (held && asked === "")
        openTheApp();
    else if (!isSecureContext)
        show("plain", say("needsHttps"));
    else if (asked.startsWith("card="))
        claimEntry("card", {code: asked.slice(5)}, "child");
    else if (asked.endsWith("staff"))
        showStaff(asked === "staff" ? "" : say("signedOut"));
    else
        show(held && asked === "stay" ? "held" : "child", asked === "ended-child" ? say("wrongCard") : "");
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
function onSubmit(id, action) {
    part(id).addEventListener("submit", event => {
        event.preventDefault();
        action();
    });
}

Object.assign(document.documentElement, words ? {lang: language, dir: language === "ar" ? "rtl" : "ltr"} : {});
for (const each of document.querySelectorAll("[data-say]"))
    each.textContent = say(each.getAttribute("data-say") ?? "");
onSubmit("child", () => claimEntry("card", {code: part("code").value}, "child"));
onSubmit("staff", signIn);
part("toStaff").onclick = part("heldToStaff").onclick = () => showStaff();
part("toChild").onclick = () => show("child");
part("change").onclick = askForAnother;
part("goOn").onclick = openTheApp;
part("forget").onclick = () => {
    const held = heldTicket();
    if (held)
        dropTicket(held);
    show("child");
};
addEventListener("hashchange", begin);
begin();
