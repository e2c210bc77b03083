#include "samples.hpp"

#include <utility>

#include "cells.hpp"
#include "fuzz.hpp"
#include "tablerules/runtime/any_search.hpp"

namespace tablerules::fuzz {
namespace {

// The ends of a range are where the faults are.
int any_value(Range range, Rng& rng) {
  if (one_in(3, rng)) return one_in(2, rng) ? range.min : range.max;
  return any_in(range, rng);
}

std::string any_list(std::string_view list, Rng& rng) {
  const std::vector<std::string_view> words = split(list);
  std::string text;
  const int rarity = any_in({1, 8}, rng);
  for (const std::string_view original : words) {
    std::string word(one_in(4 * rarity, rng) ? any_of(words, rng) : original);
    if (one_in(rarity, rng)) {
      word.erase(word.find_last_not_of("0123456789") + 1);
      word += std::to_string(any_value({0, one_in(4, rng) ? 30 : 4}, rng));
    }
    if (!one_in(2 * rarity, rng)) text += word + ' ';
  }
  return text;
}

// One edit. Moving a unit, or swapping two cells, keeps the sums that a game conserves.
void edit(Cells& cells, const std::vector<ObservationField>& fields, const Cells& donor, Rng& rng) {
  const auto any_cell = [&](const ObservationField& in) -> Cell& {
    return cells[static_cast<std::size_t>(in.offset + random_below(rng, in.size))];
  };
  const ObservationField& field = fields[any_index(fields, rng)];
  Cell& cell = any_cell(field);
  Cell& other = any_cell(one_in(2, rng) ? field : fields[any_index(fields, rng)]);
  switch (random_below(rng, 5)) {
    case 0:
      cell = static_cast<Cell>(any_value(field.bounds, rng));
      break;
    case 1:
      cell = static_cast<Cell>(cell + (one_in(2, rng) ? 1 : -1));
      break;
    case 2:
      --cell;
      ++other;
      break;
    case 3:
      std::swap(cell, other);
      break;
    default:
      std::copy_n(donor.begin() + field.offset, field.size, cells.begin() + field.offset);
  }
}

// Most edits are refused, and trying one as cells costs far less than a run of the target does.
template <class At>
At tamper(At at, const At& donor, Rng& rng) {
  const Layout layout(at);
  const Cells donated = layout.cells(donor);
  Cells kept = layout.cells(at);
  for (int tries = 1 << any_in({1, 5}, rng); tries > 0; --tries) {
    Cells cells = kept;
    for (int edits = any_in({1, 3}, rng); edits > 0; --edits) {
      edit(cells, layout.fields(), donated, rng);
    }
    if (cells == kept) continue;
    if (const std::optional<At> loaded = layout.load(cells)) {
      at = *loaded;
      kept = std::move(cells);
    }
  }
  return at;
}

AnyState soon_after(const AnyState& state, Rng& rng) {
  return played_on(Record(state), 1 << any_in({0, 6}, rng), rng).end();
}

}  // namespace

std::string any_setting(const Option& option, Rng& rng) {
  if (option.type == Option::Type::list) return option.name + '=' + any_list(option.value, rng);
  // A large number is a long game, which would take the time of hundreds of others.
  Range range = option.domain;
  if (!one_in(32, rng)) range.max = std::min(range.max, range.min + 40);
  return option.name + '=' + option.domain.text(any_value(range, rng));
}

AnyGame any_game(Rng& rng) {
  const AnyGame plain = AnyGame::create(any_of(game_titles(), rng).name).value();
  for (;;) {
    std::string options;
    for (const Option& option : plain.options()) {
      if (one_in(2, rng)) options += any_setting(option, rng) + ';';
    }
    if (const Result<AnyGame> game = AnyGame::create(plain.title().name, options)) return *game;
  }
}

std::string options_of(const AnyGame& game) {
  std::string text;
  for (const Option& option : game.options()) text += ';' + option.name + '=' + option.value;
  return text;
}

Player any_viewer(const AnyGame& game, Rng& rng) {
  const int seat = random_below(rng, game.players() + 1);
  return seat == game.players() ? Player::spectator : static_cast<Player>(seat);
}

Record played_on(Record record, int steps, Rng& rng) {
  for (; steps > 0; --steps) {
    const std::optional<int> action = record.end().random_action(rng);
    if (!action) break;
    require(!record.append(*action), "a listed move is legal");
  }
  return record;
}

Record any_record(Rng& rng) {
  const AnyState start = any_game(rng).start();
  Rng rehearsal = rng.fork();
  Rng again = rehearsal;
  const int length = std::min(AnyState(start).advance_to_end(rehearsal), 2000);
  return played_on(Record(start), any_in({0, length}, rng), again);
}

AnyState tampered(const AnyState& state, Rng& rng) {
  const AnyState later = soon_after(state, rng);
  return one_in(2, rng) ? tamper(state, later, rng) : tamper(later, state, rng);
}

AnyView tampered(const AnyView& view, Rng& rng) {
  const AnyView later = soon_after(AnySampler(view).draw(rng), rng).view(view.viewer());
  return one_in(2, rng) ? tamper(view, later, rng) : tamper(later, view, rng);
}

}  // namespace tablerules::fuzz
