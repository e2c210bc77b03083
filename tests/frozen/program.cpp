// Follows the manual of release 1.0.0. Every later release must build and pass it.
#include <cstdio>
#include <cstdlib>

#include "tablerules/games/blob_ball/game.hpp"
#include "tablerules/games/goofspiel/picture.hpp"
#include "tablerules/games/jelly_monster_lab/game.hpp"
#include "tablerules/games/primordial_soup/game.hpp"
#include "tablerules/games/turn_the_tide/game.hpp"
#include "tablerules/play/perft.hpp"
#include "tablerules/play/simulate.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/batch.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/report.hpp"
#include "tablerules/runtime/typed.hpp"
#include "tablerules/text/notation.hpp"

namespace {

using namespace tablerules;

void expect(bool holds, int line) {
  if (holds) return;
  std::fprintf(stderr, "line %d fails\n", line);
  std::exit(1);
}

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), __LINE__)

void options() {
  const auto edition = turn_the_tide::Edition::published;
  EXPECT(TurnTheTide::create({.players = 3, .edition = edition, .chain = true})->players() == 3);
  EXPECT(BlobBall::create({.width = 5, .length = 7, .actions = 2, .regrip = true, .max_turns = 9}));
  EXPECT(JellyMonsterLab::create({.players = 2,
                                  .target = 1,
                                  .random_labs = true,
                                  .parts = "hair*2",
                                  .experiments = "hair@a=1 hair@b=2 hair@c=3 hair@d=4",
                                  .max_turns = 9}));
  EXPECT(PrimordialSoup::create(
      {.players = 3, .finish = 9, .environment = "west6 none9", .genes = "speed*4"}));
  const Error error = Goofspiel::create({.cards = 1}).error();
  EXPECT(error.cause == Cause::bad_option && error.code == "cards" && !error.message.empty() &&
         error.line == 0);
}

void typed(const Goofspiel& game) {
  using namespace goofspiel;
  const Player first{0};
  const Player second{1};
  const Goofspiel::Move prize = moves::Prize{Card{2}};
  const Goofspiel::State start = game.start();
  EXPECT(Goofspiel::title.name == "goofspiel" && game.options().cards == 3 &&
         game.facts().chance_ids == 3);
  EXPECT(game.id(prize) == 4 && game.move(4) == prize && game.weight(start, prize) == 1);
  EXPECT(game.to_move(start) == Player::chance && game.prompt(start).is<prompts::Prize>());
  EXPECT(perft(game, start, 6) == 216);

  const auto state = game.apply(start, prize).value();
  EXPECT(state != start && state == game.apply_unchecked(start, prize) && state->prize == Card{2});
  EXPECT(game.waiting_for(state) == PlayerSet{first, second} &&
         game.count_moves(state, second) == 3);
  EXPECT(game.legal_moves(state)[1] == game.nth_move(state, 1));
  EXPECT(game.check(state, prize).value_or(goofspiel::refusals::PrizeGone{}).code() ==
         "player-to-move");

  Goofspiel::EventLog log{first};
  auto next = state;
  game.advance_unchecked(next, second, moves::Bid{Card{3}}, log);
  EXPECT(log.events.size() == 1 && !log.events[0].as<events::BidMade>().card);
  const Goofspiel::View view = game.view(next, first);
  Rng rng(7);
  EXPECT(view.viewer() == first && view->hands[second].contains(Card{3}) &&
         !picture(game, view).empty());
  EXPECT(game.view(game.resample(game.sampler(view), rng), first) == view);
  std::array<Cell, 16> cells{};
  EXPECT(game.observe(view, cells, Frame::relative) &&
         game.observation_layout()[1].name == "prize");

  Search search(game, view, Bot::parse("mcts:20").value(), rng);
  search.run(5);
  EXPECT(!game.check(view, search.best().value_or(prize)));
  EXPECT(choose_move(game, view, {Bot::Kind::random}, rng) && game.random_move(next, rng));
  EXPECT(advance_to_decision(game, next, rng) == 0 && advance_to_end(game, next, rng) == 4);
  const auto end = play_out(game, start, rng);
  EXPECT(game.scores(end).size() == 2 && !game.winners(end).empty() &&
         game.returns(end).size() == 2);
  EXPECT(Rng::restore(rng.save()) == rng && random_below(rng, 1) == 0);

  const Notation notation(game);
  EXPECT(notation.text(prize) == "prize 2" && notation.parse("prize 2").value() == prize);
}

void run_time(const Goofspiel& typed_game) {
  const AnyGame game = AnyGame::create("goofspiel", "cards=3").value();
  EXPECT(!version().empty() && game == to_any(typed_game).value());
  const AnyState state = game.start().apply("prize 2").value();
  EXPECT(to_any(typed_game, from_any(typed_game, state).value(), game).value() == state);
  EXPECT(state.legal_actions(Player{1}).size() == 3 && state.check(4) && state.weights()[0] == 1);
  EXPECT(game.lexicon().events().text(state.events(0, Player::referee).value()[0]).size() > 1);
  EXPECT(state_from_json(to_json(state)).value() == state);
  const AnyView view = state.view(Player{0});
  Rng rng(7);
  EXPECT(choose_action(view, {}, rng));
  EXPECT(AnySearch(view, {Bot::Kind::mcts, 10}, rng).run() == 0);
  EXPECT(!to_json(game).empty());

  Record record(game.start());
  EXPECT(!record.append(4) && !record.add_note({"x-table", "seven"}));
  EXPECT(Record::parse(record.text().value())->end() == state && record.actions().size() == 1);

  const Plan plan{.seed = 7, .bots = {Bot{}, Bot{}}, .rotate = true};
  const Totals totals = simulate(typed_game, typed_game.start(), plan, 0, 10);
  EXPECT(simulate(game.start(), plan, 0, 10, 2).value() == totals &&
         perft(state, 5, 2).value() == 72);
  EXPECT(totals.steps == 60);
  EXPECT(make_report(game, plan, totals)->games == 10);

  Batch batch =
      Batch::create(game.start(), {.games = 2, .seats = *parse_seating("agent,random")}).value();
  std::array<std::uint8_t, 6> masks{};
  EXPECT(!batch.step(std::array{0, 2}, {.masks = masks}) && masks[0] == 0 && masks[3] == 1);
  EXPECT(Batch::restore(batch.save())->state(1) == batch.state(1));
}

}  // namespace

int main() {
  const auto game = tablerules::Goofspiel::create({.players = 2, .cards = 3}).value();
  options();
  typed(game);
  run_time(game);
}
