// A line of a report: one figure for each run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace tablerules::tool {

inline constexpr double z_95 = 1.959963984540054;  // standard errors in half a 95% interval

struct Figure {
  double value = 0;
  std::optional<double> low{};  // a share's confidence interval, or a spread's extremes
  std::optional<double> high{};
  std::optional<double> deviation{};
  std::optional<double> even{};         // the share that an even game would give
  std::optional<double> error{};        // the standard error of a mean
  std::optional<double> players{};      // how many a share is of, where that is not the games
  std::optional<double> correlation{};  // with its baseline's figure, from game to game
};

// A grid has millions of figures, so only the numbers that they have are kept, and no differences.
class FiguresByRun {
 public:
  // Runs come in order. Each is compared with an earlier one, its baseline.
  void put(std::size_t run, std::size_t baseline, const Figure& figure);

  // A run may lack a seat, or a name.
  std::optional<Figure> operator[](std::size_t run) const;

  // Each less its baseline's, with its 95% interval; a mean without a standard error has none.
  FiguresByRun differences_of_shares() const { return {store_, Shown::share_differences}; }
  FiguresByRun differences_of_means() const { return {store_, Shown::mean_differences}; }

  FiguresByRun() = default;

 private:
  enum class Shown : std::uint8_t { figures, share_differences, mean_differences };

  struct Place {
    std::uint32_t first = 0;  // in `numbers`
    std::uint8_t parts = 0;   // a bit for the value, and for each optional part
    std::uint16_t baseline = 0;
  };
  struct Store {
    std::vector<Place> places;  // by run
    std::vector<double> numbers;
  };

  FiguresByRun(std::shared_ptr<Store> store, Shown shown)
      : store_(std::move(store)), shown_(shown) {}

  std::optional<Figure> stored(std::size_t run) const;

  std::shared_ptr<Store> store_ = std::make_shared<Store>();
  Shown shown_ = Shown::figures;
};

}  // namespace tablerules::tool
