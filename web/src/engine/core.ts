// The WebAssembly module, as a function from a call to its reply.
import load, { type Imports } from "bagh-wasm";
import type { CoreReply } from "./messages";

/** It throws only if the module has crashed, after which it must not be called again. */
export type Core = (name: string, request: object) => CoreReply;

export async function loadCore(imports: Imports): Promise<Core> {
  const wasm = await load(imports);
  const copyIn = (text: string) => {
    const address = wasm.stringToNewUTF8(text);
    if (address === 0) {
      throw new RangeError("out of memory");
    }
    return address;
  };
  return (name, request) => {
    const nameAt = copyIn(name);
    const requestAt = copyIn(JSON.stringify(request));
    const reply = wasm.UTF8ToString(wasm._bagh_call(nameAt, requestAt));
    wasm._free(nameAt);
    wasm._free(requestAt);
    return JSON.parse(reply) as CoreReply;
  };
}
