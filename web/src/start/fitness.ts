// Whether this browser can run the page. An old one must not stumble over the question.

/** A function that gives a vector: (func (result v128) (i8x16.splat (i32.const 0))). */
const moduleWithSimd = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

export function isBrowserFit(): boolean {
  return (
    ["WebAssembly", "DecompressionStream", "HTMLDialogElement", "reportError"].every((name) =>
      Reflect.get(window, name),
    ) &&
    "Exception" in WebAssembly &&
    WebAssembly.validate(new Uint8Array(moduleWithSimd))
  );
}
