// The teacher's files: the browser's picker, its downloads and its clipboard.
import {offer, tell, tellSoon} from "./bridge.js";
import {pathsIn, putFile} from "./storage.js";

const opened = "/Opened";
const downloads = "/Downloads";

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function download(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {Files} files */
export function offerFiles(files) {
    const forgetFiles =
        () => [opened, downloads].flatMap(folder => pathsIn(files, folder)).forEach(path => files.unlink(path));
    let awaited = "";
    // Kept here, since a browser may collect one that nothing refers to while its picker is open.
    const input = Object.assign(document.createElement("input"), {type: "file"});
    input.addEventListener("cancel", () => tell("picked", ""));
    files.mkdir(opened);
    files.mkdir(downloads);

    // The program saves a file by renaming a finished draft.
    const rename = files.rename;
    files.rename = (from, to) => {
        rename(from, to);
        if (to !== `${downloads}/${awaited}`)
            return;
        download(awaited, files.readFile(to));
        awaited = "";
    };

    /** @param {string} name */
    function nameDownload(name) {
        forgetFiles();
        awaited = name;
        // The program says where it has saved a file, and the name is all that is known of that.
        files.chdir(downloads);
        tellSoon("picked", name);
    }

    function pickFile() {
        input.value = "";
        input.onchange = async () => {
            const file = input.files?.[0];
            const bytes = await file?.arrayBuffer().catch(() => null);
            forgetFiles();
            // If it could not be read, the program finds nothing there, and says so.
            if (file && bytes)
                putFile(files, `${opened}/${file.name}`, new Uint8Array(bytes));
            tell("picked", file ? `${opened}/${file.name}` : "");
        };
        input.click();
    }

    async function readClipboard() {
        tellSoon("clipboard", await navigator.clipboard?.readText?.().catch(() => "") ?? "");
    }

    offer({nameDownload, pickFile, forgetFiles, readClipboard});
}
