#include "learn/network.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "formats/snapshot.hpp"
#include "formats/versions.hpp"
#include "tablerules/runtime/limits.hpp"
#include "tablerules/runtime/network.hpp"

namespace tablerules::detail {
namespace {

constexpr int network_format = 1;

Error bad_network(std::string why) { return {Cause::bad_snapshot, std::move(why)}; }

std::string hex_of(std::uint64_t hash) {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15];
  return digits;
}

// Tells a network that was trained on other features, as when an author has changed a game.
std::string signature_of(const Encoding& encoding) {
  std::uint64_t hash = 0;
  for (const FeatureField& field : encoding.layout()) {
    for (const char letter : field.name) hash = mix(hash, static_cast<unsigned char>(letter));
    for (const int extent : field.dimensions) hash = mix(hash, static_cast<std::uint64_t>(extent));
  }
  return std::to_string(encoding.feature_size()) + " features, " +
         std::to_string(encoding.action_count()) + " actions, layout " + hex_of(hash);
}

Result<Encoding> encoding_in(const Json& metadata) {
  const auto text = [&](const char* key) { return metadata[key].get<std::string>(); };
  for (const char* key : {"tablerules", "game", "rules", "options", "encoding"}) {
    if (!metadata.contains(key) || !metadata[key].is_string()) {
      return bad_network("the file's metadata lacks the text " + quote(key) +
                         ", so it does not say what it plays; save it with DenseNetwork");
    }
    // A newer format may have other keys, so its number comes first.
    if (auto error = check_version("network format", text("tablerules"), network_format,
                                   Cause::bad_snapshot))
      return *error;
  }
  const Result<Json> options = parse_json(text("options"), Cause::bad_snapshot);
  if (!options) return Error{options.error().cause, "in the options, " + options.error().message};
  const Result<AnyGame> game = game_from_json(metadata["game"], *options);
  if (!game) return game.error();
  if (auto error =
          check_version("rules", text("rules"), game->title().revision, Cause::bad_snapshot))
    return *error;
  Result<Encoding> encoding = Encoding::create(*game);
  if (!encoding || signature_of(*encoding) == text("encoding")) return encoding;
  return bad_network("the network is for another encoding of " + std::string(game->title().name) +
                     ": it has " + quote(text("encoding")) + ", and the game " +
                     quote(signature_of(*encoding)));
}

struct LayerTensors {
  const Tensor* weights = nullptr;
  const Tensor* biases = nullptr;
};

// They are named as in a PyTorch Sequential, whose rectifiers take up numbers too.
Result<std::map<int, LayerTensors>> layers_among(const std::vector<Tensor>& tensors) {
  std::map<int, LayerTensors> layers;
  for (const Tensor& tensor : tensors) {
    const int number = parse_number(split(tensor.name + '.', '.').front()).value_or(0);
    if (tensor.name == std::to_string(number) + ".weight") {
      layers[number].weights = &tensor;
    } else if (tensor.name == std::to_string(number) + ".bias") {
      layers[number].biases = &tensor;
    } else {
      return bad_network("a tensor must be named like 0.weight or 0.bias, not " +
                         quote(tensor.name));
    }
  }
  for (const auto& [number, layer] : layers) {
    if (layer.weights != nullptr && layer.biases != nullptr) continue;
    return bad_network("the file lacks the tensor " + std::to_string(number) +
                       (layer.weights == nullptr ? ".weight" : ".bias"));
  }
  if (layers.empty()) return bad_network("the network has no layers");
  if (layers.size() <= limits::network_layers) return layers;
  return Error{Cause::over_limit, "the network has more layers than the limit of 16"};
}

Error misshapen(const Tensor& tensor, const std::string& wanted) {
  return bad_network("the shape of " + tensor.name + " is " + printable(dump(tensor.shape), 60) +
                     ", and must be " + wanted);
}

}  // namespace

Result<Network> Network::read(std::string_view file) {
  const Result<Safetensors> contents = read_safetensors(file);
  if (!contents) return contents.error();
  const Result<Encoding> encoding = encoding_in(contents->metadata);
  if (!encoding) return encoding.error();
  const auto layers = layers_among(contents->tensors);
  if (!layers) return layers.error();

  Network network(*encoding);
  network.sizes_.push_back(static_cast<std::uint64_t>(encoding->feature_size()));
  std::uint64_t hash = 0;
  for (const auto& [number, layer] : *layers) {
    if (auto error = network.add_layer(*layer.weights, *layer.biases)) return *error;
    for (const Tensor* tensor : {layer.weights, layer.biases}) {
      hash = mix(hash, tensor->size());
      for (std::size_t at = 0; at < tensor->size(); ++at) hash = mix(hash, tensor->bits(at));
    }
  }
  network.hash_ = hex_of(hash);
  const int players = encoding->game().players();
  if (network.values() == 1 || network.values() == players) return network;
  return bad_network("the last layer has " + std::to_string(network.sizes_.back()) +
                     " outputs, and must have a logit for each of the " +
                     std::to_string(encoding->action_count()) +
                     " compact actions, and then 1 value or " + std::to_string(players));
}

std::optional<Error> Network::add_layer(const Tensor& weights, const Tensor& biases) {
  if (weights.shape.size() != 2 || weights.shape[1] != sizes_.back() || weights.size() == 0) {
    return misshapen(weights, "[outputs," + std::to_string(sizes_.back()) + "], for " +
                                  (sizes_.size() == 1 ? "the features" : "the layer before"));
  }
  if (biases.shape != std::vector{weights.shape[0]})
    return misshapen(biases, '[' + std::to_string(weights.shape[0]) + ']');
  if (std::max(weights.shape[0], weights.shape[1]) > limits::network_units)
    return Error{Cause::over_limit, weights.name + " is wider than the limit of 65,536"};
  for (const Tensor* tensor : {&weights, &biases}) {
    for (std::size_t at = 0; at < tensor->size(); ++at) {
      if (std::abs((*tensor)[at]) <= limits::network_weight) continue;
      return bad_network(tensor->name + " holds " + std::to_string((*tensor)[at]) +
                         ", and a weight must be a number from -1024 to 1024");
    }
  }
  layers_.add(weights, biases);
  sizes_.push_back(weights.shape[0]);
  return std::nullopt;
}

Network::Judgement Network::judge(const Bytes& view, std::span<const int> moves,
                                  std::span<int> appeals) const {
  boost::container::small_vector<float, 1024> features(static_cast<std::size_t>(sizes_.front()),
                                                       boost::container::default_init);
  encoding_.write_features(view, features.data());
  DenseLayers::Outputs outputs;
  layers_.run({features.data(), features.size()}, outputs);
  const auto logit = [&](int move) { return outputs[static_cast<std::size_t>(move)]; };

  Judgement judged{*std::max_element(moves.begin(), moves.end(),
                                     [&](int a, int b) { return logit(a) < logit(b); }),
                   {}};
  // Appeals are logarithms in 256ths. This is about that of the least prior that a float holds.
  constexpr std::int64_t hopeless = std::int64_t{87} * 256;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const std::int64_t gap = logit(judged.likeliest) - logit(moves[at]);
    appeals[at] = -static_cast<int>(std::min(gap >> (DenseLayers::output_bits - 8), hopeless));
  }
  for (auto value = outputs.end() - values(); value != outputs.end(); ++value)
    judged.values.push_back(std::ldexp(static_cast<float>(*value), -DenseLayers::output_bits));
  return judged;
}

}  // namespace tablerules::detail

namespace tablerules {

Result<std::string> describe_network(std::string_view file) {
  const Result<detail::Network> network = detail::Network::read(file);
  if (!network) return network.error();
  const AnyGame& game = network->encoding().game();
  return detail::dump({{"game", game.title().name},
                       {"options", detail::options_to_json(game)},
                       {"hash", network->hash()},
                       {"layers", network->sizes()}});
}

Result<std::string> network_metadata(const AnyGame& game) {
  const Result<Encoding> encoding = Encoding::create(game);
  if (!encoding) return encoding.error();
  return detail::dump({{"tablerules", std::to_string(detail::network_format)},
                       {"game", game.title().name},
                       {"rules", std::to_string(game.title().revision)},
                       {"options", detail::dump(detail::options_to_json(game))},
                       {"encoding", detail::signature_of(*encoding)}});
}

}  // namespace tablerules
