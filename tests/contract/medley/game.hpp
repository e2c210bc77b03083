// No game to enjoy, but one with the declared secrets that the examples lack: racks that only the
// others see, dice under cups, and sealed bids. docs/secrets.md quotes it.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::medley {

enum class Tile : std::uint8_t {};  // r1 r2 r3 b1 b2 b3
enum class Colour : std::uint8_t { red, blue };
enum class Place : std::uint8_t {};
enum class Face : std::uint8_t {};
enum class Stake : std::uint8_t {};
enum class Step : std::uint8_t { deal, roll, bid, act, over };
using Tiles = BagOf<Tile, 6, 3>;
using Dice = BagOf<Face, 7, 2>;  // the faces below 7, and at most two dice in a cup

inline constexpr int turns = 8;
inline constexpr Tiles all_tiles = [] {
  Tiles all;
  for (const int tile : {0, 0, 0, 1, 1, 2, 3, 3, 3, 4, 4, 5}) all += Tile(tile);
  return all;
}();

struct Options {
  int players = 3;
  std::string flaw;

  void describe(auto& option) {
    option("players", players, Range{2, 4}, "seats at the table");
    option("flaw", flaw, "any text has a draw tell its colour, for check to find");
  }
};

struct Position {
  Deck<Tiles> bag;
  Racks<Tiles, 3, 4, Seen::by_others> racks;  // three places each, for up to four seats
  Hands<Dice, 4> cups;
  Hidden<Stake, 4> bids;
  Tiles laid;
  std::uint8_t turn = 0;
  std::array<std::uint8_t, 3> padding{};
};

struct Bid {
  Stake stake;
  static constexpr Form form{"bid", "bid {stake}"};
};
struct Hint {
  Player player;
  Colour colour;
  static constexpr Form form{"hint", "hint {player} {colour}"};
};
struct Lay {
  Place place;
  static constexpr Form form{"lay", "lay {place}"};
};
struct Peek {
  Player player;
  static constexpr Form form{"peek", "peek {player}"};
};
struct Draw {
  Tile tile;
  static constexpr Form form{"draw", "draw {tile}"};
};
struct Die {
  Face face;
  static constexpr Form form{"die", "die {face}"};
};
struct Ask {
  Step step;
  static constexpr Form form{"step", "{step}"};
};

struct Sealed {
  Player player;
  Secret<Stake> stake;
  static constexpr Form form{"sealed", "player {player} bids {stake}"};
};
struct Opened {
  Player player;
  Stake stake;
  static constexpr Form form{"opened", "player {player} has bid {stake}"};
};
struct Drew {
  Player player;
  Secret<Tile> tile;
  static constexpr Form form{"drew", "player {player} draws {tile}"};
};
struct Has {
  Player player;
  Secret<Face> face;
  static constexpr Form form{"has", "player {player} has {face} under the cup"};
};
struct Told {
  Player player;
  Place place;
  Colour colour;
  static constexpr Form form{"told", "player {player}'s tile {place} is {colour}"};
};
struct Laid {
  Place place;
  Tile tile;
  static constexpr Form form{"laid", "tile {place} is {tile}"};
};

struct Rules {
  using Options = medley::Options;
  using Position = medley::Position;
  using Sight = DeclaredSight<Position>;
  using Sampler = DeclaredSampler<Rules>;
  using Move = MoveOf<Kinds<Bid, Hint, Lay, Peek>, Kinds<Draw, Die>>;
  using Prompt = OneOf<Ask>;
  using Event = OneOf<Sealed, Opened, Drew, Has, Told, Laid>;

  static constexpr Title title{"medley", "Medley", "one of each sort of secret"};
  static constexpr int max_moves = 3 * 2 + 3 + 3;
  static constexpr int max_events = 1 + 4;

  Options options;
  PlayerSet seats = all_seats(options.players);
};

inline constexpr std::array<std::string_view, 6> tile_names{"r1", "r2", "r3", "b1", "b2", "b3"};
inline constexpr std::array<std::string_view, 2> colour_names{"red", "blue"};
inline constexpr std::array<std::string_view, 5> step_names{"deal", "roll", "bid", "act", "over"};

inline auto domain(const Rules& /*rules*/, Tile /*type*/) { return named(tile_names); }
inline auto domain(const Rules& /*rules*/, Colour /*type*/) { return named(colour_names); }
inline auto domain(const Rules& /*rules*/, Step /*type*/) { return named(step_names); }
inline Range domain(const Rules& /*rules*/, Place /*type*/) { return {0, 2}; }
inline Range domain(const Rules& /*rules*/, Face /*type*/) { return {1, 6}; }
inline Range domain(const Rules& /*rules*/, Stake /*type*/) { return {0, 4}; }

inline int purse(Player seat) { return 1 + to_int(seat); }
inline bool can_afford(Player seat, Stake stake) { return to_int(stake) <= purse(seat); }
inline Colour colour_of(Tile tile) { return Colour(to_int(tile) / 3); }
inline Tiles::Values tiles_of(Colour colour) {
  return Tiles::Values::of({3 * to_int(colour), 3 * to_int(colour) + 2});
}

void declare_fields(const Rules& rules, Position& p, auto& field) {
  field("turn", p.turn, Range{0, turns});
  field.deck(all_tiles);
  field.zone("bag", p.bag);
  field.zone("racks", p.racks);
  field.zone("laid", p.laid);
  field.dice("cups", p.cups);
  field.secret("bids", p.bids, until([&] { return p.bids.filled() == rules.seats; }),
               among(can_afford));
}

inline Bounds bounds(const Rules& /*rules*/) { return {{0, 12}, 4 + turns, 12 + 8}; }

inline Position opening(const Rules& /*rules*/) {
  Position p;
  p.bag = {all_tiles};
  return p;
}

PlayerSet short_of(int size, const Rules& rules, const auto& zones) {
  PlayerSet seats;
  for (const Player seat : rules.seats) seats.insert_if(zones[seat].size() < size, seat);
  return seats;
}

inline Step step(const Rules& rules, const Position& p) {
  if (p.turn == turns) return Step::over;
  if (!short_of(3, rules, p.racks).empty()) return p.bag.empty() ? Step::over : Step::deal;
  if (!short_of(2, rules, p.cups).empty()) return Step::roll;
  return p.bids.filled() == rules.seats ? Step::act : Step::bid;
}

inline PlayerSet waiting(const Rules& rules, const Position& p) {
  if (step(rules, p) == Step::bid) return rules.seats - p.bids.filled();
  if (step(rules, p) == Step::act) return {Player(p.turn % rules.options.players)};
  return {};
}

inline Player mover(const Rules& rules, const Position& p) {
  if (step(rules, p) == Step::over) return Player::over;
  return waiting(rules, p).empty() ? Player::chance : waiting(rules, p).lowest();
}

inline Rules::Prompt ask(const Rules& rules, const Position& p) { return Ask{step(rules, p)}; }

// It counts secrets, but a view must show who has won.
inline int score(const Rules& /*rules*/, const Position& p, Player seat) {
  int pips = 0;
  for (const Face face : p.cups[seat].values()) pips += to_int(face);
  return pips;
}
inline PayoffScale payoff_scale(const Rules& /*rules*/) { return {PayoffKind::shared, {0, 12}}; }
inline int payoff(const Rules& /*rules*/, const Position& p, Player /*seat*/) {
  return p.laid.size();
}
inline PlayerSet victors(const Rules& rules, const Position& p) {
  return p.laid.size() > 2 ? rules.seats : PlayerSet{};
}

void offer(const Rules& rules, const Position& p, Player seat, auto&& use) {
  if (step(rules, p) == Step::deal) return use(drawn_from<Draw>(p.bag.cards()));
  if (step(rules, p) == Step::roll) return use(each<Die>(Dice::Values::of({1, 6})));
  if (step(rules, p) == Step::bid) return use(each<Bid>(SetOf<Stake, 5>::of({0, purse(seat)})));
  MoveSet<Rules> moves;
  for (int place = 0; place < p.racks[seat].size(); ++place) moves.add(Lay{Place(place)});
  for (const Player other : rules.seats - PlayerSet{seat}) {
    moves.add(Peek{other});
    for (const Tile tile : p.racks[other].values()) moves.add(Hint{other, colour_of(tile)});
  }
  use(moves);
}

void act(const Rules& rules, Position& p, Player seat, Rules::Move move, auto& sink) {
  if (move.is<Hint>()) {
    const auto [player, colour] = move.as<Hint>();
    for (const int place : hint(rules, p.racks[player], tiles_of(colour))) {
      sink(Told{player, Place(place), colour});
    }
  } else if (move.is<Lay>()) {
    const Place place = move.as<Lay>().place;
    sink(Laid{place, *move_card(rules, place, p.racks[seat], p.laid)});
  } else {
    const Player owner = move.as<Peek>().player;
    const Dice dice = p.cups[owner].cards();
    show_cards(rules, p.cups[owner], {seat});
    for (int die = 0; die < dice.size(); ++die) sink(Has{owner, {dice.nth(die), {seat, owner}}});
  }
  ++p.turn;
}

void advance(const Rules& rules, Position& p, Player seat, Rules::Move move, auto& sink) {
  if (move.is<Draw>()) {
    const Player to = short_of(3, rules, p.racks).lowest();
    sink(Drew{to, move_card(rules, move.as<Draw>().tile, p.bag, p.racks[to])});
    if (!rules.options.flaw.empty()) sink(Told{to, Place{}, colour_of(move.as<Draw>().tile)});
  } else if (move.is<Die>()) {
    const Player to = short_of(2, rules, p.cups).lowest();
    sink(Has{to, add_die(rules, move.as<Die>().face, p.cups[to])});
  } else if (move.is<Bid>()) {
    sink(Sealed{seat, p.bids.set(seat, move.as<Bid>().stake)});
    if (p.bids.filled() != rules.seats) return;
    for (const Player bidder : rules.seats) sink(Opened{bidder, p.bids[bidder]});
  } else {
    act(rules, p, seat, move, sink);
  }
}

}  // namespace tablerules::medley

namespace tablerules {
using Medley = Game<medley::Rules>;
}  // namespace tablerules
