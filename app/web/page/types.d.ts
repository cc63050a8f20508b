// What the page's scripts share, for the type checker.

// What packaging/web/assemble.py says is in the package.
interface Contents {
    program: Download;
    glue: string;
    // By name, in the order that they are likely to be wanted.
    packs: Record<string, Download>;
    // By folder, with each sound's first byte and the one after its last.
    sounds: Record<string, {file: string, parts: Record<string, [number, number]>}>;
}

interface Download {
    file: string;
    bytes: number;
}

// Emscripten's files, which are in memory.
interface FileStream {
    path: string;
    position: number;
    node: {id: number};
}

interface Files {
    ErrnoError: new(code: number) => Error;
    open(path: string, flags: string|number, mode?: number): FileStream;
    close(stream: FileStream): void;
    read(stream: FileStream, to: Uint8Array, offset: number, length: number, position: number): number;
    write(stream: FileStream, from: Uint8Array, offset: number, length: number, position?: number,
          canOwn?: boolean): number;
    rename(from: string, to: string): void;
    unlink(path: string): void;
    chdir(path: string): void;
    mkdir(path: string, mode?: number): void;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    stat(path: string): {ino: number, size: number, mode: number};
    isDir(mode: number): boolean;
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array, options?: {canOwn: boolean}): void;
}

interface Program {
    FS: Files;
    HEAPU8: Uint8Array;
    hear(name: string, json: string): void;
    callMain(options: string[]): void;
}

// Where the records outlast the tab.
interface Keeper {
    // "kept", "unsure", "full", "refused", "plain" or "hub". app/web/page_words.cpp has the words for each.
    state: string;
    mount(files: Files): void;
    flush(): Promise<void>;
}

// An entry in the screen reader's list.
interface Part {
    id: number;
    role: string;
    name: string;
    checked: boolean;
    bounds: [number, number, number, number];
}

declare function numberyard_entry(settings: object): Promise<Program>;
declare function showState(state: "loading"|"shown"|"failed"|"otherTab"|"away"): void;
interface Navigator {
    readonly wakeLock?: {request(type: "screen"): Promise<{release(): Promise<void>}>};
}
