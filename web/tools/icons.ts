// The web manifest, and the icons that a phone needs to install the page.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { root } from "./folders";

await initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));

const background = "#0c2125";

export const icon = await readFile(join(root, "packaging/bagh.svg"), "utf8");

/** Phones cut their own shape from a full square, so the tile gives way to a plain ground. */
function onFullSquare(scale: number): string {
  const drawing = icon.replace(/<rect [^>]*>/, "");
  const size = 256 / scale;
  const corner = (256 - size) / 2;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${corner} ${corner} ${size} ${size}">
    <rect x="${corner}" y="${corner}" width="${size}" height="${size}" fill="#174245"/>
    ${drawing}</svg>`;
}

function png(svg: string, pixels: number): Uint8Array {
  return new Resvg(svg, { fitTo: { mode: "width", value: pixels } }).render().asPng();
}

export const pictures = new Map([
  ["icon-192.png", png(icon, 192)],
  ["icon-512.png", png(icon, 512)],
  ["icon-maskable.png", png(onFullSquare(0.76), 512)],
  ["apple-touch-icon.png", png(onFullSquare(1), 180)],
]);

export const manifest = JSON.stringify({
  name: "Bagh",
  description: "Tigers and goats, against perfect play",
  start_url: ".",
  scope: ".",
  display: "standalone",
  background_color: background,
  theme_color: background,
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
});
