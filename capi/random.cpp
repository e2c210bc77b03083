#include "boundary.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

Call with_seeded(const tbr_rng* rng, tbr_error* error) {
  return TBR_CALL(rng).that(rng != nullptr && std::holds_alternative<Rng>(rng->value), "rng",
                            "is secure, and has no state to save or restore");
}

}  // namespace

tbr_status tbr_rng_secure(tbr_rng** rng, tbr_error* error) {
  return Call(error).give_handle(rng, [] { return Rng::secure(); });
}

tbr_status tbr_rng_new(uint64_t seed, tbr_rng** rng, tbr_error* error) {
  return Call(error).give_handle(rng, [&] { return Rng(seed); });
}

tbr_status tbr_rng_stream(uint64_t seed, uint64_t game, int32_t mover, tbr_rng** rng,
                          tbr_error* error) {
  return Call(error)
      .that(mover >= TBR_CHANCE && mover < max_players, "mover", "must be TBR_CHANCE or a seat")
      .give_handle(rng, [&] { return Rng::stream(seed, game, player(mover)); });
}

tbr_status tbr_rng_clone(const tbr_rng* rng, tbr_rng** clone, tbr_error* error) {
  return TBR_CALL(rng).give_handle(clone, [&] { return rng->value; });
}

void tbr_rng_free(tbr_rng* rng) { delete rng; }

tbr_status tbr_rng_save(const tbr_rng* rng, uint64_t* saved, tbr_error* error) {
  return with_seeded(rng, error).give(saved, [&] { return std::get<Rng>(rng->value).save(); });
}

tbr_status tbr_rng_restore(tbr_rng* rng, uint64_t saved, tbr_error* error) {
  return with_seeded(rng, error).run([&] { rng->value = Rng::restore(saved); });
}

tbr_status tbr_rng_below(tbr_rng* rng, int32_t bound, int32_t* number, tbr_error* error) {
  return TBR_CALL(rng).that(bound >= 1, "bound", "must be 1 or more").give(number, [&] {
    return std::visit([&](auto& engine) { return random_below(engine, bound); }, rng->value);
  });
}
