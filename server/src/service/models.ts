/** Reads a file of `server/models`, such as `hebrew.bin`, from wherever the host keeps them. */
export type ModelReader = (file: string) => Promise<Uint8Array<ArrayBuffer>>;
