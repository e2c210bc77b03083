// Networks' files for tests, written without the library's help.
#pragma once

#include <bit>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace tablerules::test {

struct Layer {
  std::vector<float> weights;  // outputs by inputs
  std::vector<float> biases;
};

// Each weight is within `spread` of 0, and is the same on every platform.
inline std::vector<Layer> random_layers(const std::vector<std::size_t>& sizes, unsigned seed,
                                        float spread = 0.25F) {
  std::mt19937 engine(seed);
  std::vector<Layer> layers;
  for (std::size_t at = 1; at < sizes.size(); ++at) {
    layers.push_back(
        {std::vector<float>(sizes[at] * sizes[at - 1]), std::vector<float>(sizes[at])});
    for (std::vector<float>* numbers : {&layers.back().weights, &layers.back().biases}) {
      for (float& each : *numbers)
        each =
            static_cast<float>(static_cast<int>(engine() >> 8) - (1 << 23)) * (spread / (1 << 23));
    }
  }
  return layers;
}

// With one hidden layer and one value, for the game whose metadata this is.
inline std::vector<Layer> layers_for(const std::string& metadata, std::size_t hidden,
                                     unsigned seed) {
  const auto number_after = [&](const std::string& text) {
    return std::size_t{std::stoul(metadata.substr(metadata.rfind(text) + text.size()))};
  };
  return random_layers({number_after("\"encoding\":\""), hidden, number_after("features, ") + 1},
                       seed);
}

inline void append_little_endian(std::string& bytes, auto word) {
  for (std::size_t at = 0; at < sizeof word; ++at) bytes += static_cast<char>(word >> 8 * at);
}

inline std::string safetensors_of(const std::string& header, const std::string& data) {
  std::string file;
  append_little_endian(file, std::uint64_t{header.size()});
  return file + header + data;
}

inline std::string network_file(const std::string& metadata, const std::vector<Layer>& layers) {
  std::string header = "{\"__metadata__\":" + metadata;
  std::string data;
  const auto add = [&](const std::string& name, const std::string& shape,
                       const std::vector<float>& numbers) {
    header += ",\"" + name + R"(":{"dtype":"F32","shape":[)" + shape + R"(],"data_offsets":[)" +
              std::to_string(data.size()) + ',';
    for (const float each : numbers) append_little_endian(data, std::bit_cast<std::uint32_t>(each));
    header += std::to_string(data.size()) + "]}";
  };
  for (std::size_t at = 0; at < layers.size(); ++at) {
    const auto& [weights, biases] = layers[at];
    const std::string outputs = std::to_string(biases.size());
    add(std::to_string(2 * at) + ".weight",
        outputs + ',' + std::to_string(weights.size() / biases.size()), weights);
    add(std::to_string(2 * at) + ".bias", outputs, biases);
  }
  return safetensors_of(header + '}', data);
}

}  // namespace tablerules::test
