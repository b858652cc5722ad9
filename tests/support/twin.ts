// Answers `twin.py`: a line of JSON for each line of JSON.

import { stdin } from "node:process";
import { createInterface } from "node:readline";

for await (const line of createInterface({ input: stdin })) {
  const [name, given] = JSON.parse(line);
  const [game, own] = name.split("/");
  try {
    const module = await import(own ? `./games/${game}/twin.ts` : "./trace.ts");
    console.log(JSON.stringify({ value: await module[own ?? name](...given) ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.stack }));
  }
}
