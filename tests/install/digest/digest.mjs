// digest.mjs GAME: what tests/cross/digest.c prints, through the installed npm package.
import { Game, init } from "tablerules";

await init();
try {
  const totals = new Game(process.argv[2]).start().simulate(20, { seed: 7 });
  console.log(totals.digest.toString(16).padStart(16, "0"));
} catch (error) {
  console.log(error.message);
  process.exitCode = 1;
}
