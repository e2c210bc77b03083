// Teaching a person: why a search likes its move, and where a game was won and lost.
#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <vector>

#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules {

struct Hint {
  int action = 0;   // the first of the search's stats
  Message message;  // why: from those figures, and the action's preview
};

// The search's viewer must be able to act.
Hint hint(const AnySearch& search, SeatNames names = {});
std::string to_json(const Hint& hint);

// The same record always gets the same review, on any platform and however the work is sliced.
class Review {
 public:
  // A move is judged from its seat's view and recall, so bad luck is no mistake.
  struct Mistake {
    std::size_t step = 0;  // the number of steps before it
    Player seat{};
    int action = 0;
    int better = 0;
    double value = 0;  // these two are as a search's, from 0 to 1
    double better_value = 0;

    friend bool operator==(const Mistake&, const Mistake&) = default;
  };

  // It judges the moves of `seats`, with up to 10,000 `iterations` for each, or 0 for 200.
  static Result<Review> create(const Record& record, PlayerSet seats, int iterations = 0);

  bool is_of(const Record& record, PlayerSet seats, int iterations) const;

  // Does up to so many more pieces of work, about one for each step, and gives the number left.
  // What follows is complete once that is 0.
  int run(int pieces = (std::numeric_limits<int>::max)());

  // Each seat's chance to win after each number of steps, with every card open.
  const std::vector<Returns>& chances() const { return chances_; }

  // Up to three for each seat, by seat and then the costliest first.
  const std::vector<Mistake>& mistakes() const { return mistakes_; }
  Message explain(const Mistake& mistake, SeatNames names = {}) const;

  // The chances and the mistakes as SVG without text, which stretches to fit any box.
  std::string graph() const;

 private:
  Review(const Record& record, PlayerSet seats, int iterations);

  AnyRecall& recall_of(Player seat) { return recalls_[static_cast<std::size_t>(seat)]; }
  void survey(std::size_t step);
  void retry_worst(Player seat);
  void keep(const Mistake& found);

  Record record_;
  PlayerSet seats_;
  int iterations_;
  int first_look_ = 0;  // the iterations of the survey
  bool has_evaluation_ = false;
  std::vector<AnyRecall> recalls_;     // by seat, at the record's end
  std::vector<std::size_t> recalled_;  // by step: how many of those events its seat had been told
  int done_ = 0;
  std::vector<Returns> chances_;
  std::vector<int> suspicions_;  // by step: what it seemed to cost, until it has been tried again
  std::vector<Mistake> mistakes_;
};

std::string to_json(const Review& review, SeatNames names = {});

}  // namespace tablerules
