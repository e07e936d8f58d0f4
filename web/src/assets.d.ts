// What the site's builder makes of the imports that are not code.

declare module "*.svg" {
  const url: string;
  export default url;
}

declare module "*.css";

declare module "*.arb" {
  const catalogue: Record<string, string | undefined>;
  export default catalogue;
}
