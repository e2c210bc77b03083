// Written against release 1.1.0, with the names that it added. Every later release must build and
// pass it. Those for a game's author are in games/stakes.
#include <cstdio>
#include <cstdlib>

#include "tablerules/games/goofspiel.hpp"
#include "tablerules/runtime/any_recall.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/batch.hpp"
#include "tablerules/runtime/encoding.hpp"
#include "tablerules/runtime/guided_search.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/module.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/record.hpp"
#include "tablerules/runtime/report.hpp"

namespace {

using namespace tablerules;

constexpr Player first{0};
constexpr Player second{1};
enum : int { bid_1, bid_2, bid_3, prize_2 = 4 };

int failures = 0;

#define EXPECT(...) \
  failures += to_int(!(__VA_ARGS__) && std::fprintf(stderr, "line %d fails\n", __LINE__) != 0)

void typed() {
  using namespace goofspiel;
  const auto game = Goofspiel::create({.cards = 3}).value();
  EXPECT(game.facts().payoff_kind == PayoffKind::zero_sum &&
         game.facts().min_payoff == -game.facts().max_payoff);

  Recall<std::remove_cvref_t<decltype(game.rules())>> recall(first);
  const auto state =
      game.apply(game.start(), Player::chance, moves::Prize{Card{2}}, recall).value();
  const auto view = game.view(state, first);
  EXPECT(recall.viewer() == first && recall.events().empty() && game.sampler(view, recall));
  SecureRng secure = Rng::secure();
  EXPECT(game.random_move(state, secure).has_value());
  Search search(game, view, {Bot::Kind::easy}, secure.fork(), recall);
  search.run(search.iterations_left());
  EXPECT(search.stats().front().probability > 0);

  EXPECT(guide(game).components[0].name == "card" && derived(game, view)["rounds"][0] == 3 &&
         derived(game, state)["round"][0] == 1);
  EXPECT(scores(game, view)[1] == 0 && winners(game, view).empty());
  EXPECT(preview(game, view, moves::Bid{Card{1}})->events[0].is<events::BidMade>());
  EXPECT(!svg(game, view).empty() && !svg(game, state).empty());
}

// Gives the state in which prize 2 is turned up, and only the second seat has bid.
AnyState serve(Record& record) {
  EXPECT(!record.append(prize_2) && !record.append(bid_3, second, record.ticket(second), "noon"));
  EXPECT(record.append(bid_1, first, 5).value_or(Error{}).code == "stale-ticket");
  EXPECT(record.steps()[1] == Record::Step{.seat = second, .action = bid_3, .note = "noon"});
  EXPECT(record.events(first, 1)->size() == 1);
  std::string journal = record.journal();
  EXPECT(journal.ends_with(record.journal(1).value()));
  journal.pop_back();
  EXPECT(Record::parse(journal).error().code == "torn-line" &&
         Record::recover(journal)->end() == record.state_at(1).value());
  AnyState state = record.end();
  EXPECT(!record.truncate(1) && record.ticket(second) == 1);
  return state;
}

void clients(const AnyState& state) {
  const AnyGame& game = state.game();
  const Guide& words = game.guide();
  const Component& card = words.components[0].rows[1];
  EXPECT(card.name == "2" && card.value == 2 && card.figures["points"][0] == 2);
  EXPECT(!words.lesson.empty() && !card.label.empty() && !card.help.empty());
  const std::array<std::string, 2> names{"Ann", "Bob"};
  const Vocabulary& events = game.lexicon().events();
  const Row event = row_from_json(events, R"({"kind":"bid-made","player":1,"card":null})").value();
  EXPECT(words.row_label(events, event, names).find("Bob") != std::string::npos &&
         !game.action_label(bid_2, SeatNames(names)).empty());

  const AnyView view = state.view(first);
  const SeenScores seen = view.scores();
  EXPECT(seen[1] == 0 && view.winners().empty() && !view.svg().empty() && !state.svg().empty());
  EXPECT(view.derived()["points_left"][0] == 6 && to_json(view.derived()).starts_with('{'));
  const Preview<Row> ahead = view.preview(bid_1).value();
  EXPECT(ahead.events.size() == 1 && ahead.cost == 0 && !ahead.complete);
  EXPECT(state.referee_view().viewer() == Player::referee);
  EXPECT(json_schema(game, Document::derived) != json_schema(game, Document::components));
  EXPECT(!load_module("no such file") && !register_module(nullptr));
}

void bots(const Record& record, const AnyView& view) {
  AnyRecall recall(view.game(), first);
  EXPECT(!recall.remember(record.events(first)->front()) && recall == record.recall(first));
  SecureRng secure = Rng::secure();
  AnyState drawn = AnySampler::create(view, recall)->draw(secure);
  EXPECT(drawn.view(first) == view && drawn.random_action(secure) &&
         drawn.advance_to_end(secure) == 4);
  EXPECT(AnySampler::create(view, record.recall(second)).error().code == "other-recall");
  EXPECT(choose_action(view, {Bot::Kind::normal}, secure, &recall).has_value());
  AnySearch search = start_search(view, {Bot::Kind::hard}, secure, &recall);
  search.run(10);
  const MoveStats<int> likeliest = search.stats().front();
  EXPECT(likeliest.action <= bid_3 && likeliest.visits >= 0 && likeliest.value <= 1);
}

void simulations(const AnyState& start) {
  const Plan plan{.seed = 7, .bots = {Bot{}, Bot{}}};
  const Totals detailed = simulate_in_detail(start, plan, 3, 1).value();
  EXPECT(totals_of(simulate_one(start, plan, 3)->record, plan, 3)->digest == detailed.digest);
  const auto details = make_report(start.game(), plan, detailed)->details;
  EXPECT(details && details->games == 1 && details->topics.front().ever.players <= 2);

  const Bot own{Bot::Kind::own};
  int asked = 0;
  const auto lowest = [&](const AnyView& view, Rng& /*rng*/) {
    ++asked;
    return view.legal_actions()[0];
  };
  EXPECT(simulate(start, {.seed = 7, .bots = {own, Bot{}}}, 0, 5, lowest) && asked == 10);
}

void guided(const Encoding& encoding, const AnyView& view) {
  const std::array roots{GuidedRoot{.view = view, .seed = 7, .recall = nullptr}};
  const GuidedPlan plan{
      .iterations = 8, .exploration = 2, .noise = 1, .temperature = 1, .threads = 1};
  GuidedSearch search = GuidedSearch::create(encoding, roots, plan).value();
  const auto actions = static_cast<std::size_t>(encoding.action_count());
  std::vector<float> features(2 * static_cast<std::size_t>(encoding.feature_size()));
  std::vector<std::uint8_t> masks(2 * actions);
  while (const auto leaves = static_cast<std::size_t>(search.think())) {
    const bool answered =
        !search.leaves(features, masks) &&
        !search.answer(std::vector<float>(leaves * actions, 1), std::vector<float>(leaves));
    if (!answered) break;
  }
  std::array<std::int32_t, 1> chosen{-1};
  const GuidedResults out{.masks = masks, .actions = chosen};
  EXPECT(!search.results(out) && encoding.expand(view, chosen[0]));
}

void learners(const AnyState& start, const AnyState& state) {
  const AnyView view = state.view(first);
  const Encoding encoding = Encoding::create(start.game()).value();
  const FeatureField& last = encoding.layout().back();
  EXPECT(last.offset + last.size == encoding.feature_size() && !to_json(encoding).empty());
  std::vector<float> features(2 * static_cast<std::size_t>(encoding.feature_size()));
  std::vector<std::uint8_t> mask(static_cast<std::size_t>(encoding.action_count()));
  EXPECT(!encoding.features(view, features) && !encoding.mask(view, mask));
  const int compact = encoding.compact(view, bid_2).value();
  EXPECT(encoding.expand(view, compact).value() == bid_2);
  guided(encoding, view);

  Batch batch = Batch::create(start, {.games = 2, .features = true, .autoreset = false}).value();
  EXPECT(batch.encoding() && !batch.reset(std::array{0, 1}));
  EXPECT(!batch.set(std::array{0}, std::array{state}) &&
         !batch.copy_slots(std::array{0}, std::array{1}) && !batch.resample(std::array{0}));
  std::array<std::int32_t, 4> points{};
  std::array<std::int32_t, 2> actors{};
  const BatchArrays out{.features = features, .scores = points, .actors = actors};
  EXPECT(!batch.step(std::array{compact, compact}, out, std::array<std::uint8_t, 2>{0, 1}));
  EXPECT(points == std::array{0, 0, 0, 2} && actors == std::array{to_int(Player::over), 0});
}

}  // namespace

int main() {
  const AnyGame game = AnyGame::create("goofspiel", "cards=3").value();
  Record record(game.start());
  const AnyState state = serve(record);
  typed();
  clients(state);
  bots(record, state.view(first));
  simulations(game.start());
  learners(game.start(), state);
  return failures;
}
