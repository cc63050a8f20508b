// A plain static server on loopback: no compression and no special headers.
import {createReadStream, existsSync} from "node:fs";
import {createServer} from "node:http";
import {dirname, extname, join} from "node:path";
import {fileURLToPath} from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "../../..");
export const webApp = process.env.NUMBERYARD_WEB_APP ?? join(root, "dist/web");
// The programs of the build that the other tests use.
export const programs = process.env.NUMBERYARD_PROGRAMS ?? join(root, "build/dev/bin");

const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".json": "application/json"
};

export async function serve(folder = webApp) {
    const site = {folder, asked: [], bytes: 0, withholds: () => false};
    const server = createServer((request, response) => {
        const name = new URL(request.url, "http://site").pathname.replace(/^\/games\/?/, "") || "index.html";
        site.asked.push(name);
        if (site.withholds(name))
            return;
        if (!existsSync(join(site.folder, name)))
            return void response.writeHead(404).end();
        response.writeHead(200, {"Content-Type": types[extname(name)] ?? "application/octet-stream"});
        createReadStream(join(site.folder, name)).on("data", chunk => site.bytes += chunk.length).pipe(response);
    });
    await new Promise(resolve => server.listen(0, "127.0.0.1", resolve));
    site.port = server.address().port;
    // In a folder, since few schools will give it a whole site.
    site.url = `http://127.0.0.1:${site.port}/games/`;
    site.close = () => {
        server.close();
        server.closeAllConnections();
    };
    return site;
}
