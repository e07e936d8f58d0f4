// What "bagh-wasm" is in a site. The site has the module compressed, to little more than a third.
import load, { type Exports, type Imports } from "bagh-wasm";

import { fetchPacked } from "./site/packed";

export default async function loadCompressed(imports: Imports): Promise<Exports> {
  const unpacked = await fetchPacked("bagh.wasm");
  return load({ ...imports, wasmBinary: new Uint8Array(await unpacked.arrayBuffer()) });
}
