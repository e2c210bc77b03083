// What the C ABI's handles are.
#pragma once

#include <memory>
#include <variant>

#include "tablerules.h"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/encoding.hpp"
#include "tablerules/runtime/review.hpp"

struct tbr_game {
  tablerules::AnyGame value;
};
struct tbr_state {
  tablerules::AnyState value;
};
struct tbr_view {
  tablerules::AnyView value;
};
struct tbr_cursor {
  tbr_state value;
};
struct tbr_rng {
  std::variant<tablerules::Rng, tablerules::SecureRng> value;
};
struct tbr_recall {
  tablerules::AnyRecall value;
};
struct tbr_sampler {
  tablerules::AnySampler value;
};
struct tbr_search {
  tablerules::AnySearch value;
};
struct tbr_encoding {
  tablerules::Encoding value;
};
struct tbr_record {
  tablerules::Record value;
  std::unique_ptr<tablerules::Review> review{};  // the last that was asked for
};
struct tbr_totals {
  tablerules::Totals value;
};
