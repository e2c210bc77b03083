// For scripts/js: prints the names of the last COUNT games in FILE, or fails if one cannot be used.
// Usage: node names.mjs FILE COUNT

import { Game, init, Library } from "tablerules";

const [file, count] = process.argv.slice(2);
try {
  await init(process.getBuiltinModule("node:fs").readFileSync(file));
  const names = Library.gameNames;
  const outside = names.slice(-Number(count));
  for (const name of outside) {
    if (names.indexOf(name) !== names.lastIndexOf(name)) {
      throw new Error(`there is already a game named "${name}"`);
    }
    new Game(name).start();
  }
  console.log(outside.join(" "));
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
