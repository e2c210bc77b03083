// A trained network for one game, as its file gives it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "learn/dense_layers.hpp"
#include "tablerules/runtime/encoding.hpp"

namespace tablerules::detail {

// Immutable, so threads may share it.
class Network {
 public:
  static Result<Network> read(std::string_view file);

  const Encoding& encoding() const { return encoding_; }
  const std::string& hash() const { return hash_; }  // of its shapes and weights alone
  const std::vector<std::uint64_t>& sizes() const { return sizes_; }  // from the features on
  int values() const { return to_int(sizes_.back()) - encoding_.action_count(); }

  struct Judgement {
    int likeliest;                    // of equals, the first
    List<float, max_players> values;  // as GuidedSearch::answer takes them
  };

  // Also writes each of these compact actions' appeal. There must be one at least.
  Judgement judge(const Bytes& view, std::span<const int> moves, std::span<int> appeals) const;

 private:
  explicit Network(Encoding encoding) : encoding_(std::move(encoding)) {}

  std::optional<Error> add_layer(const Tensor& weights, const Tensor& biases);

  Encoding encoding_;
  DenseLayers layers_;
  std::vector<std::uint64_t> sizes_;
  std::string hash_;
};

}  // namespace tablerules::detail
