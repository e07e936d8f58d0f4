// The module that scripts/build-wasm makes of bindings/web/main.cpp.
declare module "bagh-wasm" {
  export interface Imports {
    /** Fills `bytes` from the blob of that number. False if it cannot be read. */
    readBlob(blob: number, offset: number, bytes: Uint8Array): boolean;
    /** Without it, bagh.wasm is fetched from beside the script. */
    wasmBinary?: Uint8Array;
  }

  /** Its numbers are addresses in its memory. */
  export interface Exports {
    _bagh_call(name: number, request: number): number;
    _free(address: number): void;
    /** 0 if there is no memory for it. */
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
  }

  export default function load(imports: Imports): Promise<Exports>;
}
