#include "engine/module/draft_loops.hpp"

#include "engine/adapter/search_of.hpp"
#include "engine/module/drafted.hpp"
#include "tablerules/play/perft.hpp"

namespace tablerules::detail {
namespace {

class DraftStepper final : public Stepping<DraftedGame> {
 public:
  using Stepping::Stepping;

  void look(std::span<const Turn> turns, std::span<Bytes> views) const override {
    Bytes* view = views.data();
    for (const Turn& turn : turns) engine_.view(*turn.state, turn.viewer, *view++);
  }

  void observe(std::span<const Bytes> views, std::span<Cell> out, Frame frame) const override {
    const auto size = static_cast<std::size_t>(game_.facts().observation_size);
    for (std::size_t row = 0; row < views.size(); ++row) {
      engine_.observe(views[row], out.subspan(row * size), frame);
    }
  }

  void mark_legal(std::span<const Bytes> views, std::span<std::uint8_t> zeros,
                  std::span<const int> places) const override {
    const std::ptrdiff_t width = game_.facts().player_ids;
    std::uint8_t* mask = zeros.data();
    for (const Bytes& bytes : views) {
      const DraftedGame::View view = game_.view_of(bytes);
      for (const int id : game_.legal_moves(view)) {
        mask[places.empty() ? id : places.begin()[width * to_int(view.viewer()) + id]] = 1;
      }
      mask += width;
    }
  }
};

class LoopsOverSeam final : public DraftLoops {
 public:
  LoopsOverSeam(const Engine& engine, std::unique_ptr<const Adviser> adviser)
      : adviser_(std::move(adviser)), game_(engine, *adviser_), stepper_(game_, engine) {}

  const Stepper& stepper() const override { return stepper_; }

  std::unique_ptr<SearchEngine> search(const Bytes& bytes, Bot bot, Rng rng,
                                       std::span<const Row> events) const override {
    const DraftedGame::View view = game_.view_of(bytes);
    Recall<Drafted> recall(view.viewer());
    for (const Row& event : events) {
      if (game_.engine().recalls(event)) recall.remember(event);
    }
    return std::make_unique<SearchOf<Drafted>>(game_, view, bot, rng, recall);
  }

  std::uint64_t perft(const Bytes& state, int depth) const override {
    return tablerules::perft(game_, game_.state_of(state), depth);
  }
  Totals simulate(const Bytes& state, const Plan& plan, std::uint64_t first, std::uint64_t count,
                  std::vector<int>* log) const override {
    return tablerules::simulate(game_, game_.state_of(state), plan, first, count, log);
  }
  Totals tally(const Bytes& state, const Plan& plan, std::uint64_t number,
               std::span<const int> actions) const override {
    return detail::tally(game_, game_.state_of(state), plan, number, actions);
  }

 private:
  std::unique_ptr<const Adviser> adviser_;
  DraftedGame game_;
  DraftStepper stepper_;
};

}  // namespace

std::unique_ptr<const DraftLoops> DraftLoops::over(const Engine& engine,
                                                   std::unique_ptr<const Adviser> adviser) {
  return std::make_unique<LoopsOverSeam>(engine, std::move(adviser));
}

}  // namespace tablerules::detail
