// What the type checker's libraries lack, for the page and its service worker alike.

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: "gzip");
}
