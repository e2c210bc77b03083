#include "tablerules/runtime/tournament.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "formats/json_io.hpp"
#include "simulate/statistics.hpp"

namespace tablerules {
namespace {

// Pairs are played in rounds that double in size. A round that mostly repeats earlier games is
// thrown away, and played again from longer random openings.
class MatchKeeper {
 public:
  MatchKeeper(std::array<std::size_t, 2> bots, std::uint64_t pairs, int players)
      : bots_(bots), wanted_(pairs), players_(players) {}

  std::size_t next_pairs() const {
    return static_cast<std::size_t>(std::min(std::max(pairs_, first_round), wanted_ - pairs_));
  }

  MatchRound next_round(const AnyState& start, std::uint64_t seed) const {
    MatchRound round{bots_, pairs_};
    for (std::uint64_t number = pairs_; number < pairs_ + next_pairs(); ++number) {
      std::vector<int>& actions = round.openings.emplace_back();
      Rng rng = Rng::stream(seed, number, Player::referee);  // which no mover draws from
      AnyState state = start;
      for (int left = opening_; left > 0 && state.to_move() != Player::over;) {
        left -= is_seat(state.to_move()) ? 1 : 0;
        actions.push_back(state.random_action(rng).value_or(0));
        if (!state.advance(actions.back())) break;
      }
    }
    return round;
  }

  void add(const MatchRound& round, std::span<const MatchGame> games) {
    std::vector<std::uint64_t> keys;
    std::unordered_set<std::uint64_t> fresh;
    std::int64_t decisions = 0;
    for (const MatchGame& game : games) {
      std::uint64_t key = detail::mix(detail::mix(1, keys.size() % 2), game.hash);
      for (const int action : round.openings[keys.size() / 2])
        key = detail::mix(key, static_cast<std::uint64_t>(action));
      keys.push_back(key);
      if (!seen_games_.contains(key)) fresh.insert(key);
      decisions += std::int64_t{opening_} + game.decisions;
    }
    // Bots that vary by themselves repeat only because the game is small, and are left alone.
    const bool repeats = 4 * fresh.size() < 3 * games.size() && (pairs_ < 16 || opening_ > 0);
    const auto longest = static_cast<int>(decisions / std::ssize(games) / 3);
    if (repeats && opening_ < longest) {
      opening_ += std::min(std::max(opening_, 4), longest - opening_);
      return;
    }
    seen_games_.merge(fresh);
    for (std::size_t at = 0; at < games.size(); at += 2) {
      seen_pairs_.insert(detail::mix(keys[at], keys[at + 1]));
      const std::array shares{share_in(games[at], 0), share_in(games[at + 1], 1)};
      wins_[0] += shares[0];
      wins_[1] += shares[1];
      squares_ += (shares[0] + shares[1]) * (shares[0] + shares[1]) / 4;
      ++pairs_;
    }
  }

  Standings::Match result() const {
    const double worth = independent_games();
    Report::Share wins = detail::share_of(rate() * worth, worth);
    wins.games = wins_[0] + wins_[1];
    wins.rate = rate();
    return {bots_, 2 * pairs_, seen_games_.size(), opening_, wins};
  }

  // At a table of three or five, the two games of a pair give the bots different odds.
  void add_to(std::vector<Pairing>& pairings) const {
    const auto [a, b] = bots_;
    const auto pairs = static_cast<double>(pairs_);
    const double weight = independent_games() / (2 * pairs);
    const int half = players_ / 2;
    if (players_ % 2 == 0) {
      pairings.push_back({a, b, half, half, 2 * pairs, wins_[0] + wins_[1], weight});
    } else {
      pairings.push_back({a, b, half + 1, half, pairs, wins_[0], weight});
      pairings.push_back({a, b, half, half + 1, pairs, wins_[1], weight});
    }
  }

 private:
  static constexpr std::uint64_t first_round = 4;

  // The first bot's, when it has every other seat from `lowest`. A draw is shared by all.
  double share_in(const MatchGame& game, int lowest) const {
    const PlayerSet winners = game.winners.empty() ? all_seats(players_) : game.winners;
    const PlayerSet its_seats = PlayerSet::from_bits(lowest == 0 ? 0b01010101 : 0b10101010);
    return static_cast<double>((winners & its_seats).size()) / winners.size();
  }

  double rate() const { return (wins_[0] + wins_[1]) / static_cast<double>(2 * pairs_); }

  // How many unrelated games would fix the rate as well as the distinct pairs do. One imagined pair
  // that is won and one that is lost keep a few equal results from passing for certainty.
  double independent_games() const {
    const auto distinct = static_cast<double>(seen_pairs_.size());
    const double mean = (distinct * rate() + 1) / (distinct + 2);
    const double square = (distinct * squares_ / static_cast<double>(pairs_) + 1) / (distinct + 2);
    return distinct * mean * (1 - mean) / (square - mean * mean);
  }

  std::array<std::size_t, 2> bots_;
  std::uint64_t wanted_;
  int players_;
  int opening_ = 0;  // decisions
  std::uint64_t pairs_ = 0;
  std::array<double, 2> wins_{};  // the first bot's, in each game of a pair
  double squares_ = 0;            // of its share of each pair
  std::unordered_set<std::uint64_t> seen_games_;
  std::unordered_set<std::uint64_t> seen_pairs_;
};

std::optional<Error> check_tournament(const AnyGame& game, std::size_t bots, std::uint64_t games,
                                      std::span<const MatchGame> played) {
  const auto bad = [](const char* why) { return Error{Cause::bad_argument, why}; };
  if (game.players() < 2 || game.facts().payoff_kind == PayoffKind::shared)
    return bad("a tournament needs a game whose seats play against each other");
  if (bots < 2) return bad("a tournament needs two bots or more");
  if (games == 0) return bad("a match needs one game or more");
  if (bots > max_tournament_bots || games > max_match_games) {
    return Error{Cause::over_limit, "a tournament may have 256 bots, and a match 10,000,000 games"};
  }
  for (const MatchGame& each : played) {
    if (!all_seats(game.players()).contains(each.winners) || each.decisions < 0 ||
        each.decisions > game.facts().max_player_steps) {
      return bad("a played game has winners or a length that the game cannot have");
    }
  }
  return std::nullopt;
}

}  // namespace

Result<Standings> tournament_standings(const AnyState& start, std::size_t bots, std::uint64_t games,
                                       std::uint64_t seed, std::span<const MatchGame> played) {
  if (auto error = check_tournament(start.game(), bots, games, played)) return *error;
  std::vector<MatchKeeper> matches;
  for (std::size_t a = 0; a < bots; ++a) {
    for (std::size_t b = a + 1; b < bots; ++b)
      matches.emplace_back(std::array{a, b}, (games + 1) / 2, start.game().players());
  }
  Standings standings;
  while (!played.empty()) {
    const std::size_t before = played.size();
    for (MatchKeeper& match : matches) {
      const std::size_t count = 2 * match.next_pairs();
      if (count > played.size())
        return Error{Cause::bad_argument, "the played games end in the middle of a round"};
      if (count > 0) match.add(match.next_round(start, seed), played.first(count));
      played = played.subspan(count);
    }
    if (played.size() == before)
      return Error{Cause::bad_argument, "more games were played than the tournament has"};
  }
  for (const MatchKeeper& match : matches) {
    if (match.next_pairs() > 0) standings.to_play.push_back(match.next_round(start, seed));
  }
  if (!standings.to_play.empty()) return standings;

  std::vector<Pairing> pairings;
  for (const MatchKeeper& match : matches) {
    standings.matches.push_back(match.result());
    match.add_to(pairings);
  }
  Result<std::vector<Rating>> ratings = elo_ratings(std::move(pairings));
  if (!ratings) return ratings.error();
  standings.ratings = *std::move(ratings);
  return standings;
}

std::string to_json(const Standings& standings, const AnyGame& game, std::uint64_t seed,
                    std::span<const std::string> names) {
  using detail::Json;
  Json json = Json::object();
  for (const auto& [bots, first, openings] : standings.to_play) {
    json["to_play"].push_back({{"bots", bots}, {"first", first}, {"openings", openings}});
  }
  if (!json.empty()) return detail::dump(json);

  json = {{"game", game.title().name}, {"seed", std::to_string(seed)}};
  std::vector<std::size_t> ranking(standings.ratings.size());
  std::iota(ranking.begin(), ranking.end(), std::size_t{0});
  std::sort(ranking.begin(), ranking.end(), [&](std::size_t a, std::size_t b) {
    return std::pair(-standings.ratings[a].rating, a) < std::pair(-standings.ratings[b].rating, b);
  });
  for (const std::size_t bot : ranking) {
    const auto [rating, low, high] = standings.ratings[bot];
    json["ratings"][names[bot]] = {{"rating", rating}, {"low", low}, {"high", high}};
  }
  const int players = game.players();
  const Json seats = players % 2 == 0 ? Json(players / 2) : Json(players / 2.0);
  for (const auto& [bots, games, distinct, opening, wins] : standings.matches) {
    json["matches"].push_back({{"bots", Json::array({names[bots[0]], names[bots[1]]})},
                               {"seats", Json::array({seats, seats})},
                               {"games", games},
                               {"distinct", distinct},
                               {"opening", opening},
                               {"wins", {wins.games, static_cast<double>(games) - wins.games}},
                               {"rate", wins.rate},
                               {"low", wins.low},
                               {"high", wins.high}});
  }
  return detail::dump(json);
}

}  // namespace tablerules
