// Bundles each script and style sheet in src/pages/, and each src/<name>/main.ts(x) with the CSS that it
// imports, into the folder given as the first argument. Further arguments name the only bundles to make.
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { build } from "esbuild";

const [outdir, ...only] = process.argv.slice(2);

const entries = [
  ...readdirSync("src/pages").map((file) => ({ in: `src/pages/${file}`, out: parse(file).name })),
  ...readdirSync("src").flatMap((name) =>
    ["main.ts", "main.tsx"].map((file) => ({ in: `src/${name}/${file}`, out: name })),
  ),
].filter((entry) => existsSync(entry.in) && (only.length === 0 || only.includes(entry.out)));

/** Bundles end up in pages that users pass on, so the licence of each package travels inside them. */
function licences(inputs) {
  const folders = inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const texts = [...new Set(folders)].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
    const text = file ? readFileSync(`${folder}/${file}`, "utf8").replaceAll("*/", "* /") : "";
    return `\nIncludes ${folder.split("node_modules/").at(-1)}:\n${text}`;
  });
  return `/*! greta-agent, GPL-3.0-or-later.${texts.join("")}*/\n`;
}

/** A running server never reads half a file. */
function writeWhole(path, text) {
  const temporary = `${path}.${process.pid}.tmp`;
  writeFileSync(temporary, text);
  renameSync(temporary, path);
}

mkdirSync(outdir, { recursive: true });
writeWhole(`${outdir}/greta-agent.d.ts`, readFileSync("src/element/types.ts", "utf8"));
for (const entry of entries) {
  const result = await build({
    entryPoints: [entry],
    outdir,
    bundle: true,
    minify: true,
    target: ["es2022", "safari16.4"],
    legalComments: "none",
    logLevel: "warning",
    metafile: true,
    write: false,
  }).catch((error) => {
    if (!error.errors) throw error;
    process.exitCode = 1; // esbuild has printed why. The other bundles are still made.
  });
  for (const { path, text } of result?.outputFiles ?? []) {
    writeWhole(path, path.endsWith(".js") ? licences(Object.keys(result.metafile.inputs)) + text : text);
  }
}
