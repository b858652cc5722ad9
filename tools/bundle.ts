// Bundles the scripts and styles with esbuild. `tools/build.py` runs it, and says what goes in.

import { build, type BuildOptions, type Plugin, stop } from "esbuild";

interface Plan {
  into: string;
  /** The source of each script. */
  scripts: Record<string, string>;
  /** The sources of each style sheet, in order. */
  styles: Record<string, string[]>;
}

const plan: Plan = await new Response(Deno.stdin.readable).json();
const common: BuildOptions = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["safari16.4", "ios16.4", "chrome110"],
  logLevel: "warning",
};

/** A picture named from its own style, as `./crown.svg`, goes inside the sheet: it needs no cache. */
const embed: Plugin = {
  name: "embed",
  setup: ({ onResolve }) =>
    onResolve(
      { filter: /^\..*\.svg$/ },
      ({ resolveDir, path }) => ({ path: Deno.realPathSync(`${resolveDir}/${path}`) }),
    ),
};

/** For a page's script or sheet. Televisions keep the browser that they were sold with. */
const target = (name: string) =>
  name.includes("board.") ? ["chrome69", "safari14.1"] : common.target;

function bundle([name, source]: [string, string]) {
  return build({
    ...common,
    target: target(name),
    entryPoints: [source],
    outfile: `${plan.into}/${name}`,
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
    metafile: true,
  });
}

try {
  const scripts = Promise.all(Object.entries(plan.scripts).map(bundle));
  const styles = Object.entries(plan.styles).map(([name, sources]) => {
    const contents = sources.map((source) => `@import "./${source}";`).join("\n");
    return build({
      ...common,
      target: target(name),
      stdin: { contents, loader: "css", resolveDir: "." },
      outfile: `${plan.into}/${name}`,
      external: ["*.svg"], // Named from the built sheet, beside which they are copied.
      plugins: [embed],
      loader: { ".svg": "dataurl" },
    });
  });
  const results = await Promise.all([scripts, ...styles]).then((all) => all.flat());
  Deno.exitCode = results.some(({ warnings }) => warnings.length) ? 1 : 0;
  console.log(
    JSON.stringify((await scripts).flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  );
} catch {
  Deno.exitCode = 1; // esbuild has said why.
}
await stop();
