// A program written against release 1.2, with the names that it added. Every later release must
// pass it. Its argument is the file of a network for Goofspiel.
import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { readFile } from "node:fs/promises";
import * as tr from "tablerules";

await tr.init();
const names = ["Ann", "Bob"];
const game = new tr.Game("goofspiel");
const record = new tr.Record(game.start());
record.append("prize 2");
record.append("bid 3", 1);
const view = record.end().view(0);

deepEqual([record.fairUndo(1), record.fairUndo(0)], [1, null]);
throws(() => game.parsePosition("startpos"), { code: "no-position-text" });
throws(() => record.end().positionText(), { code: "no-position-text" });

// Messages
ok("lesson" in game.messages && "id" in game.actionMessage("bid 1", names));
equal(record.events(0)[1][0].message(names).values.player, "Bob");

// Hints and reviews
const options = { recall: record.recall(0), memory: 1 << 20 };
const search = new tr.Search(view, "skill:60", new tr.Rng(1), options);
while (search.runFor(0.5) > 0);
const { action, text, message } = search.hint(names);
ok(action === search.stats()[0].action && text && message);
ok(record.prepareReview([1], 0, 10) > 0);
const { chances, mistakes, graph } = record.review([1], names, 10);
ok(chances.length === 3 && mistakes.length <= 1 && graph.startsWith("<svg"));

// Networks
const file = await readFile(process.argv[2]);
const about = tr.describeNetwork(file);
ok(new tr.Game(about.game, about.options).equals(game) && about.hash.length === 16);
tr.addBot("stored", file);
ok(view.legalActions().includes(new tr.Search(view, "stored", new tr.Rng(1)).best));

const encoding = new tr.Encoding(game);
equal(encoding.features(view).length, encoding.featureSize);
deepEqual([encoding.mask(view).length, encoding.actionCount], [13, 13]);
equal(encoding.expand(view, encoding.compact(view, "bid 3")), game.parseAction("bid 3"));
