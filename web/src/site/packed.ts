// The files that lie compressed beside the scripts, as not every host compresses what it serves.

/** Named .gz, it would be unpacked on the way by some hosts, and not by others. */
export const packedName = (name: string): string => `${name}.bin`;

export async function fetchPacked(name: string): Promise<Response> {
  const response = await fetch(new URL(packedName(name), import.meta.url));
  if (!response.ok) {
    throw new Error(`${name}: HTTP ${response.status}`);
  }
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

export async function fetchPackedJson(name: string): Promise<unknown> {
  return JSON.parse(await (await fetchPacked(name)).text());
}
