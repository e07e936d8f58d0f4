// What "bagh-wasm" is in a site. Not every host compresses what it serves, so the site has the
// module compressed already, to little more than a third.
import load, { type Exports, type Imports } from "bagh-wasm";

export default async function loadCompressed(imports: Imports): Promise<Exports> {
  // Named .gz, it would be unpacked on the way by some hosts, and not by others.
  const response = await fetch(new URL("bagh.wasm.bin", import.meta.url));
  const unpacked = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  return load({ ...imports, wasmBinary: new Uint8Array(await unpacked.arrayBuffer()) });
}
