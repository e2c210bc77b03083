// What an amoeba can eat.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tablerules/games/primordial_soup/cubes.hpp"
#include "tablerules/games/primordial_soup/genes.hpp"

namespace tablerules::primordial_soup {

// An index into meal_names.
enum class Meal : std::uint8_t {};
using MealSet = Set<Meal, std::uint64_t>;

// Every meal that some genes allow, in an order that gives each size of table one run of them.
// clang-format off
inline constexpr std::array<std::string_view, 55> meal_names{
  // three players only
  "0000", "1111", "2222",
  // three or four
  "0", "1", "2", "00", "01", "02", "11", "12", "22",
  "000", "001", "002", "011", "022", "111", "112", "122", "222",
  // four only
  "3", "03", "13", "23", "33",
  "003", "012", "013", "023", "033", "113", "123", "133", "223", "233", "333",
  "0001", "0002", "0003", "0011", "0022", "0033", "0111", "0222", "0333",
  "1112", "1113", "1122", "1133", "1222", "1333", "2223", "2233", "2333"};
// clang-format on

namespace detail {

constexpr Cubes cubes_of(Meal meal) {
  Cubes cubes;
  for (const char colour : meal_names[static_cast<std::size_t>(meal)]) {
    cubes += Cubes(1, static_cast<Player>(colour - '0'));
  }
  return cubes;
}

constexpr Range meals_for(int players) { return players == 3 ? Range{0, 20} : Range{3, 54}; }

// The meals of one tribe.
struct Diet {
  MealSet plain;
  MealSet alone;   // all that its genes allow
  MealSet hosted;  // those less one cube, for parasitism
};

// The meals, tabulated for one number of players.
class Cookbook {
 public:
  explicit Cookbook(int players) : players_(players), meals_(MealSet::of(meals_for(players))) {
    for (const Meal meal : meals_) cubes_[meal] = cubes_of(meal);
    for (const Player player : every_seat) {
      for (const Meal meal : meals_) {
        for (int count = cubes_[meal][player]; count <= cubes_per_colour; ++count) {
          enough_[player][static_cast<std::size_t>(count)].insert(meal);
        }
      }
      for (const GeneSet genes : {GeneSet{}, GeneSet{Gene::substitution}, GeneSet{Gene::frugality},
                                  GeneSet{Gene::substitution, Gene::frugality}}) {
        diets_[player][variant(genes)] = work_out_diet(player, genes);
      }
    }
  }

  Cubes cubes(Meal meal) const { return cubes_[meal]; }
  const Diet& diet(Player eater, GeneSet genes) const { return diets_[eater][variant(genes)]; }

  MealSet meals_in(Cubes heap) const {
    MealSet meals = meals_;
    for (const Player colour : every_seat)
      meals &= enough_[colour][static_cast<std::size_t>(heap[colour])];
    return meals;
  }

 private:
  static std::size_t variant(GeneSet genes) {
    return static_cast<std::size_t>(genes.count(Gene::substitution)) +
           2 * static_cast<std::size_t>(genes.count(Gene::frugality));
  }

  Diet work_out_diet(Player eater, GeneSet genes) const {
    const MealSet plain = shaped(eater, 3, players_ - 1);
    MealSet alone = plain;
    if (genes.contains(Gene::substitution)) alone |= shaped(eater, 4, players_ - 2);
    if (genes.contains(Gene::frugality)) alone |= less_one_cube(alone);
    return {plain, alone, less_one_cube(alone)};
  }

  // The meals of so many cubes in so many colours, none of them the eater's.
  MealSet shaped(Player eater, int size, int colours) const {
    MealSet found;
    for (const Meal meal : meals_) {
      const Cubes food = cubes_[meal];
      found.insert_if(food[eater] == 0 && food.size() == size && food.colours().size() == colours,
                      meal);
    }
    return found;
  }

  MealSet less_one_cube(MealSet meals) const {
    MealSet found;
    for (const Meal whole : meals) {
      for (const Meal part : meals_) {
        const Cubes food = cubes_[part];
        found.insert_if(
            cubes_[whole].up_to(food) == food && food.size() + 1 == cubes_[whole].size(), part);
      }
    }
    return found;
  }

  int players_;
  MealSet meals_;
  Map<Meal, Cubes, meal_names.size()> cubes_;
  PerPlayer<std::array<Diet, 4>, most_players> diets_;
  // For a colour and a count, the meals that need no more of that colour.
  PerPlayer<std::array<MealSet, cubes_per_colour + 1>, most_players> enough_;
};

}  // namespace detail
}  // namespace tablerules::primordial_soup
