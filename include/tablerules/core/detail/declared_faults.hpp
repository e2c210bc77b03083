// What can be wrong with a declaration, and with the zones of a position.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tablerules/core/detail/declaration.hpp"
#include "tablerules/core/result.hpp"

namespace tablerules::detail {

// For each value, the copies in a deck less those that a position or a sight shows in its zones.
template <class Cards, class Rules>
std::array<int, 256> unplaced(const Rules& rules, const typename Rules::Position& position,
                              const Cards& all) {
  std::array<int, 256> copies{};
  const auto count = [&](int change) {
    return [&copies, change](auto card) { copies[static_cast<std::uint8_t>(card)] += change; };
  };
  for_each_copy(all, count(1));
  for_each_zone_of<Cards>(rules, position,
                          [&](const auto& zone) { for_each_card(rules, zone, count(-1)); });
  return copies;
}

template <class Cards, int Seats>
Fault fault_in(const Zone<Cards, Seats>& zone, PlayerSet seats) {
  if (zone.exempt > zone.size() || count_among(zone.held, zone.ruled_out) > zone.exempt) {
    return "a zone holds a value that is ruled out";
  }
  if (!zone.held.contains(zone.shown)) return "a zone lacks a card that it has shown";
  for (const Player seat : seats) {
    const Cards& known = zone.known_to[seat];
    const int most = glimpsed_by(zone, seat);
    if (!zone.held.contains(known)) return "a zone lacks a card that a seat knows to be there";
    const bool fits =
        zone.watchers.contains(seat) ? zone.glimpsed[seat] == 0 : known.contains(zone.shown);
    if (!fits || known.size() > most ||
        (zone.sure.contains(seat) && (most == 0 || known.size() < most))) {
      return "what a seat knows of a zone is not what it has glimpsed";
    }
  }
  return {};
}

template <class Cards, int Places>
Fault fault_in(const Rack<Cards, Places>& rack, PlayerSet /*seats*/) {
  for (int place = 0; place < Places; ++place) {
    const auto key = static_cast<typename Rack<Cards, Places>::Place>(place);
    const bool is_blank = !rack.held[key] && !rack.face_up[key] && rack.seen_by[key].empty() &&
                          rack.ruled_out[key].empty();
    if (place < rack.size() ? !rack.held[key] : !is_blank) return "a rack's size is wrong";
    if (rack.held[key] && rack.ruled_out[key].contains(*rack.held[key])) {
      return "a rack holds a value that is ruled out";
    }
  }
  return {};
}

template <class Rules>
Fault declared_fault(const Rules& rules, const typename Rules::Position& position) {
  Fault found;
  const auto demand = [&](bool holds, Fault otherwise) {
    if (found.empty() && !holds) found = otherwise;
  };
  read_declaration(
      rules, position,
      [&](declared::Cards, const auto& all) {
        for (const int copies : unplaced(rules, position, all)) {
          demand(copies <= 0, "a card is lost: it is in none of the zones");
          demand(copies >= 0, "a card is doubled: the zones have more of it than the deck");
        }
      },
      [&](declared::Zone, const char*, const auto& zones, auto is_dice) {
        for_each_part(rules, zones, [&]<class Part>(const Part& zone, Player /*owner*/) {
          if constexpr (IsZone<Part> || IsRack<Part>) {
            if (found.empty()) found = fault_in(zone, seated(rules));
            demand(!is_dice || zone.size() <= most_copies<typename Part::cards_type>(),
                   "a zone has more dice than its bag has copies");
          }
        });
      },
      [&](declared::Secret, const char*, const auto& field, const auto& terms) {
        for (const Player seat : field.filled()) {
          demand(terms.allows(seat, field[seat]), "a secret is not among its values");
        }
      },
      [&](declared::Picks, const char*, const auto& picks, const auto& hands) {
        for (const Player seat : seated(rules)) {
          const auto& picked = picks.picked[seat];
          demand(picked.size() == picks.size(seat),
                 "a seat has not picked as many cards as it says");
          demand(hands[seat].cards().contains(picked), "a picked card is not in its hand");
        }
      });
  return found;
}

template <class Card>
inline constexpr char card_type_tag = 0;

// The mistakes that the compiler cannot see, since they lie between the lines of a declaration.
template <class Rules>
std::optional<std::string> mistake_in_declaration(const Rules& rules) {
  std::optional<std::string> mistake;
  const auto demand = [&](bool holds, const std::string& otherwise) {
    if (!mistake && !holds) mistake = otherwise;
  };
  const auto has = [](const auto& list, const void* item) {
    return std::find(list.begin(), list.end(), item) != list.end();
  };
  const typename Rules::Position start = opening(rules);
  std::vector<const void*> decks;
  std::vector<const void*> members;
  read_declaration(
      rules, start,
      [&]<class Cards>(declared::Cards, const Cards& all) {
        const void* type = &card_type_tag<typename Cards::element_type>;
        demand(!has(decks, type), "field.deck is called twice for one type of card");
        demand(all.size() <= 255, "a deck has more than 255 cards");
        demand(all_values<Cards>(rules).contains(kinds_in(all)),
               "a deck has a card that is outside its domain");
        decks.push_back(type);
      },
      [&](auto /*tag*/, const char* name, const auto& field, const auto& /*more*/) {
        const std::less<const void*> before;
        const std::string subject = std::string("the field ") + name;
        demand(!before(&field, &start) && before(&field, &start + 1),
               subject + " is not a member of the position");
        demand(!has(members, &field), subject + " is declared twice");
        members.push_back(&field);
      });
  read_declaration(
      rules, start,
      [&]<class T>(declared::Zone, const char* name, const T&, std::false_type /*dice*/) {
        demand(has(decks, &card_type_tag<CardIn<T>>),
               std::string("the zone ") + name + " needs a field.deck of its cards");
      },
      [&](declared::Picks, const char* name, const auto& /*picks*/, const auto& hands) {
        demand(has(members, &hands),
               std::string("the picks ") + name + " are from hands that are not declared");
      });
  if (mistake) return mistake;
  const Fault found = declared_fault(rules, start);
  demand(found.empty(), "in the opening, " + std::string(found));
  return mistake;
}

}  // namespace tablerules::detail
