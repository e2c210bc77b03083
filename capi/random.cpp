#include "boundary.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

template <class Handle>
auto& seeded(Handle* rng) {
  auto* found = std::get_if<Rng>(&TBR_OPEN(rng));
  if (found == nullptr) fail_argument("rng", "is secure, and has no state to save or restore");
  return *found;
}

}  // namespace

tbr_status tbr_rng_secure(tbr_rng** rng, tbr_error* error) {
  return give_handle(rng, error, [] { return Rng::secure(); });
}

tbr_status tbr_rng_new(uint64_t seed, tbr_rng** rng, tbr_error* error) {
  return give_handle(rng, error, [&] { return Rng(seed); });
}

tbr_status tbr_rng_stream(uint64_t seed, uint64_t game, int32_t mover, tbr_rng** rng,
                          tbr_error* error) {
  return give_handle(rng, error, [&] {
    if (mover < TBR_CHANCE || mover >= max_players)
      fail_argument("mover", "must be TBR_CHANCE or a seat");
    return Rng::stream(seed, game, static_cast<Player>(mover));
  });
}

tbr_status tbr_rng_clone(const tbr_rng* rng, tbr_rng** clone, tbr_error* error) {
  return give_handle(clone, error, [&] { return TBR_OPEN(rng); });
}

void tbr_rng_free(tbr_rng* rng) { delete rng; }

tbr_status tbr_rng_save(const tbr_rng* rng, uint64_t* saved, tbr_error* error) {
  return give(saved, error, [&] { return seeded(rng).save(); });
}

tbr_status tbr_rng_restore(tbr_rng* rng, uint64_t saved, tbr_error* error) {
  return guard(error, [&] { seeded(rng) = Rng::restore(saved); });
}

tbr_status tbr_rng_below(tbr_rng* rng, int32_t bound, int32_t* number, tbr_error* error) {
  return give(number, error, [&] {
    if (bound < 1) fail_argument("bound", "must be 1 or more");
    return std::visit([&](auto& engine) { return random_below(engine, bound); }, TBR_OPEN(rng));
  });
}
