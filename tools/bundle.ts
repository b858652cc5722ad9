// Bundles the scripts and styles into the folder that it is given, and prints the files that went
// in. `tools/build.py` runs it.

import { existsSync, readdirSync } from "node:fs";
import { build, type Plugin, stop } from "esbuild";

/** Each built file, and its source. */
const ENTRIES = {
  "main.js": "app/main.ts",
  "link.js": "app/link_page.ts",
  "worker.js": "platform/worker.ts",
  "pages/board.js": "pages/board/main.ts",
  "pages/certificates.js": "pages/certificates/main.ts",
  "pages/door.js": "pages/door/main.ts",
  "pages/guest.js": "pages/guest/main.ts",
  "pages/guide.js": "pages/guide/main.ts",
  "pages/print.js": "pages/print/main.ts",
  "app.css": "app/main.css",
  "board.css": "pages/board/main.css",
  "door.css": "pages/door/main.css",
  "guest.css": "pages/guest/main.css",
  "page.css": "pages/guide/main.css",
  "print.css": "pages/print/main.css",
};
const PHONES = ["safari16.4", "ios16.4", "chrome110"];
const TELEVISIONS = ["chrome69", "safari14.1"]; // They keep the browser that they were sold with.

// `@import "../games/*/app.css"` imports that sheet from each game that has one.
const everyGame: Plugin = {
  name: "every-game",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\/games\/\*\// }, ({ path }) => ({ path, namespace: "games" }));
    onLoad({ filter: /./, namespace: "games" }, ({ path }) => {
      const games = readdirSync("static/games").filter((name) => /^\w+$/.test(name)).sort();
      const sheets = games.map((game) => `./static/games/${game}/${path.split("*/")[1]}`);
      const contents = sheets.filter(existsSync).map((sheet) => `@import "${sheet}";`).join("");
      return { contents, loader: "css", resolveDir: "." };
    });
  },
};

const bundle = ([name, source]: [string, string]) =>
  build({
    entryPoints: [`static/${source}`],
    outfile: `${Deno.args[0]}/${name}`,
    target: name.includes("board.") ? TELEVISIONS : PHONES,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
    // `url("./crown.svg")` goes inside the sheet. `url("games/…")` stays a file beside it.
    loader: { ".svg": "dataurl" },
    external: ["games/*"],
    plugins: [everyGame],
    metafile: true,
    logLevel: "warning",
  });

try {
  const results = await Promise.all(Object.entries(ENTRIES).map(bundle));
  Deno.exitCode = results.some(({ warnings }) => warnings.length) ? 1 : 0;
  console.log(JSON.stringify(results.flatMap(({ metafile }) => Object.keys(metafile.inputs))));
} catch {
  Deno.exitCode = 1; // esbuild has said why.
}
await stop();
