// The features of a browser that the page's source uses, by their names in MDN's tables.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const web = fileURLToPath(new URL("../..", import.meta.url));

const cssProperty = (name) =>
  `css.properties.${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** `owner` is a type of TypeScript's libraries, which may be a mixin that MDN does not list. */
function namesOfMember(owner, member) {
  const name = owner.replace(/^Readonly|Constructor$/, "");
  return name === "CSSStyleDeclaration"
    ? [cssProperty(member)]
    : [
        `api.${name}.${member}`,
        `api.${name}.${member}_static`,
        `javascript.builtins.${name}.${member}`,
      ];
}

function featuresOfName(node, program) {
  const checker = program.getTypeChecker();
  const { parent, text } = node;
  if (ts.isPropertyAssignment(parent) && parent.name === node) {
    const type = checker.getContextualType(parent.parent);
    return type?.symbol?.name === "Keyframe" ? [cssProperty(text)] : [];
  }
  const declared = checker.getSymbolAtLocation(node)?.valueDeclaration;
  if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) {
    return [];
  }
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
    return [`api.${text}`, `javascript.builtins.${text}`];
  }
  const receiver = checker.getTypeAtLocation(parent.expression).getNonNullableType();
  const owners = [declared.parent.name?.text, receiver.symbol?.name].filter(Boolean);
  return owners.flatMap((owner) => namesOfMember(owner, text));
}

function featuresOfScripts(project) {
  const { config } = ts.readConfigFile(join(web, project), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, web);
  const program = ts.createProgram(fileNames, options);
  const features = [];
  const visit = (node) => {
    if (ts.isIdentifier(node)) {
      features.push(...featuresOfName(node, program));
    } else if (!ts.isTypeNode(node)) {
      ts.forEachChild(node, visit);
    }
  };
  fileNames.forEach((name) => visit(program.getSourceFile(name)));
  return features;
}

const inStyles = {
  "css.properties": /^\s*([a-z-]+):\s/gm,
  "css.selectors": /:([a-z-]+)/g,
  "css.at-rules": /@([a-z-]+)/g,
  "css.types": /([a-z-]+)\(/g,
  "css.types.color": /([a-z-]+)\(/g,
};

function featuresOfStyles() {
  const folder = join(web, "src/styles");
  const css = readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");
  const features = Object.entries(inStyles).flatMap(([table, pattern]) =>
    [...css.matchAll(pattern)].map(([, name]) => `${table}.${name}`),
  );
  if (/\d[dsl]v[hw]\b/.test(css)) {
    features.push("css.types.length.viewport_percentage_units_dynamic");
  }
  return features;
}

/** Some are guesses at a name, which the tables do not have. */
export function usedFeatures() {
  const scripts = ["tsconfig.json", "tsconfig.workers.json"].flatMap(featuresOfScripts);
  return [...new Set([...scripts, ...featuresOfStyles()])];
}
