// Networks: their arithmetic, their files, and the bots that they become.
#include "tablerules/runtime/network.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <thread>

#include <gmock/gmock.h>

#include "learn/dense_layers.hpp"
#include "learn/weigh.hpp"
#include "support/networks.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/encoding.hpp"
#include "tablerules/runtime/parallel.hpp"

namespace tablerules::test::networks {
namespace {

using testing::HasSubstr;

std::vector<double> in_floats(const std::vector<Layer>& layers, std::span<const float> features) {
  std::vector<double> inputs(features.begin(), features.end());
  for (const Layer& layer : layers) {
    std::vector<double> sums(layer.biases.begin(), layer.biases.end());
    for (std::size_t at = 0; at < layer.weights.size(); ++at)
      sums[at / inputs.size()] += layer.weights[at] * inputs[at % inputs.size()];
    for (double& sum : sums) sum = &layer == &layers.back() ? sum : std::max(sum, 0.0);
    inputs = sums;
  }
  return inputs;
}

// The largest error of an output, as a share of the largest output.
double rounding_error(const std::vector<Layer>& layers, const std::vector<float>& features) {
  const std::string file = network_file("{}", layers);
  const std::vector<detail::Tensor> tensors = detail::read_safetensors(file)->tensors;
  detail::DenseLayers dense;
  for (std::size_t at = 0; at < tensors.size(); at += 2) dense.add(tensors[at], tensors[at + 1]);
  detail::DenseLayers::Outputs outputs;
  dense.run(features, outputs);
  const std::vector<double> exact = in_floats(layers, features);
  double largest = 0;
  double error = 0;
  for (std::size_t at = 0; at < exact.size(); ++at) {
    const double given =
        std::ldexp(static_cast<double>(outputs[at]), -detail::DenseLayers::output_bits);
    largest = std::max(largest, std::abs(exact[at]));
    error = std::max(error, std::abs(given - exact[at]));
  }
  return error / largest;
}

std::vector<float> some_features(std::size_t count) {
  std::vector<float> features(count);
  for (std::size_t at = 0; at < count; at += 3) features[at] = 1 / static_cast<float>(1 + at % 7);
  return features;
}

TEST(DenseLayers, VectorsWeighAsThePlainLoopDoes) {
  Rng rng(1);
  const auto any = [&](int most) { return random_below(rng, 2 * most + 1) - most; };
  std::vector<std::int16_t> weights(std::size_t{50} * 96);
  for (std::int16_t& weight : weights) weight = static_cast<std::int16_t>(any(32767));
  for (const int pairs : {0, 1, 2, 13}) {
    std::vector<detail::Signal> signals(2 * static_cast<std::size_t>(pairs));
    for (detail::Signal& signal : signals)
      signal = {any(32767 / pairs), static_cast<std::size_t>(random_below(rng, 50))};
    std::vector<std::int32_t> plain(96, -7);
    weigh(detail::PlainVectors{}, signals, weights.data(), plain);
    detail::with_vectors([&](auto vectors) {
      std::vector<std::int32_t> sums(96, -7);
      weigh(vectors, signals, weights.data(), sums);
      EXPECT_EQ(sums, plain);
    });
  }
}

TEST(DenseLayers, FollowTheFloatsAtAnyScaleAndDepth) {
  for (const float spread : {0.001F, 0.1F, 30.0F}) {
    EXPECT_LT(rounding_error(random_layers({200, 9}, 1, spread), some_features(200)), 1e-3);
    EXPECT_LT(rounding_error(random_layers({200, 65, 33, 9}, 2, spread), some_features(200)), 2e-3);
  }
  std::vector<Layer> deep = random_layers(std::vector<std::size_t>(17, 40), 3, 0.4F);
  for (Layer& layer : deep) std::fill(layer.biases.begin(), layer.biases.end(), 0.0F);
  EXPECT_LT(rounding_error(deep, some_features(40)), 5e-3);
}

TEST(DenseLayers, ALoudUnitDoesNotDrownTheOthers) {
  std::vector<Layer> layers = random_layers({50, 40, 9}, 4);
  for (std::size_t at = 0; at < 50; ++at) layers[0].weights[at] = 1000;
  for (std::size_t at = 0; at < 9; ++at) layers[1].weights[at * 40] /= 10000;
  EXPECT_LT(rounding_error(layers, some_features(50)), 2e-3);
}

TEST(DenseLayers, NoSumOverflowsWhenEverythingIsAtItsLimit) {
  for (const std::size_t width : {1U, 4U, 1024U, 4097U}) {
    const std::vector<Layer> layers{{std::vector<float>(2 * width, 1024), {1024, 0}},
                                    {{-1.0F / 64, -1.0F / 64}, {-1024}}};
    EXPECT_LT(rounding_error(layers, std::vector<float>(width, 1)), 2e-3) << width;
  }
}

struct Trained {
  explicit Trained(std::string_view name, std::string_view options = "", unsigned seed = 1)
      : game(*AnyGame::create(name, options)),
        metadata(*network_metadata(game)),
        layers(layers_for(metadata, 8, seed)) {}

  std::string file() const { return network_file(metadata, layers); }
  Bot add(const std::string& name, const std::string& iterations = "") const {
    const auto error = add_bot(name, file());
    EXPECT_FALSE(error) << error->message;
    return *Bot::parse(name + iterations);
  }

  AnyGame game;
  std::string metadata;
  std::vector<Layer> layers;
};

std::string fault_of(const std::string& file) {
  const auto error = add_bot("faulty", file);
  return error ? error->message : "accepted";
}

std::string replaced(std::string text, const std::string& old, const std::string& by) {
  return text.replace(text.find(old), old.size(), by);
}

TEST(NetworkFile, IsRefusedWithItsCause) {
  const Trained good("goofspiel", "cards=3");
  const std::string file = good.file();
  const auto with_metadata = [&](const char* old, const char* by) {
    return fault_of(network_file(replaced(good.metadata, old, by), good.layers));
  };
  const auto with_layers = [&](auto change) {
    std::vector<Layer> layers = good.layers;
    change(layers);
    return fault_of(network_file(good.metadata, layers));
  };
  EXPECT_THAT(fault_of(""), HasSubstr("is empty"));
  EXPECT_THAT(fault_of("{}"), HasSubstr("not a safetensors file"));
  EXPECT_THAT(fault_of("PK\3\4 and so on"), HasSubstr("torch.save"));
  EXPECT_THAT(fault_of(file.substr(0, 40)), HasSubstr("cut off in its header"));
  EXPECT_THAT(fault_of(file.substr(0, file.size() - 1)),
              HasSubstr("cut off in the tensor \"2.bias\""));
  EXPECT_THAT(fault_of(file + 'x'), HasSubstr("goes on after"));
  EXPECT_THAT(fault_of(file + std::string(32 << 20, ' ')), HasSubstr("limit of 32 MiB"));
  EXPECT_THAT(fault_of(replaced(file, "F32", "F16")), HasSubstr("float32"));
  EXPECT_THAT(fault_of(replaced(file, "[8]", "[9]")), HasSubstr("do not fit its shape"));
  EXPECT_THAT(fault_of(replaced(file, "2.bias", "2.gain")), HasSubstr("not \"2.gain\""));
  EXPECT_THAT(fault_of(replaced(file, "2.bias", "4.bias")), HasSubstr("lacks the tensor 2.bias"));
  EXPECT_THAT(fault_of(network_file("{}", good.layers)), HasSubstr("metadata lacks"));
  EXPECT_THAT(with_metadata("\"tablerules\":\"1", "\"tablerules\":\"9"),
              HasSubstr("newer tablerules"));
  EXPECT_THAT(with_metadata("goofspiel", "go"), HasSubstr("no game \"go\""));
  EXPECT_THAT(with_metadata("layout ", "layout 0"), HasSubstr("another encoding of goofspiel"));
  EXPECT_THAT(with_layers([](auto& all) { all.clear(); }), HasSubstr("no layers"));
  EXPECT_THAT(with_layers([](auto& all) { all.pop_back(); }),
              HasSubstr("last layer has 8 outputs"));
  EXPECT_THAT(with_layers([](auto& all) { all[1].weights.resize(4 * 7); }),
              HasSubstr("2.weight is [4,7], and must be [outputs,8]"));
  for (const float weight : {1025.0F, -HUGE_VALF, std::numeric_limits<float>::quiet_NaN()}) {
    EXPECT_THAT(with_layers([&](auto& all) { all[1].biases[2] = weight; }),
                HasSubstr("2.bias holds"));
  }
  EXPECT_FALSE(Bot::parse("faulty"));
}

TEST(NetworkBot, TakesNoNameOfOurs) {
  const Trained net("goofspiel", "cards=3");
  for (const char* name : {"hard", "MCTS", "random", "skill", "own", "agent"})
    EXPECT_THAT(add_bot(name, net.file()).value().message, HasSubstr("library's own"));
  for (const char* name : {"", "a,b", "a:1", "a@b", "a=b", "two words", "7up", "é"})
    EXPECT_THAT(add_bot(name, net.file()).value().message, HasSubstr("must be a letter"));
}

TEST(NetworkBot, SitsOnlyAtItsOwnGameAndOptions) {
  Bot bot = Trained("goofspiel", "cards=3").add("three");
  const auto refusal = [&](const char* game, const char* options) {
    return hold_networks({&bot, 1}, *AnyGame::create(game, options)).error().message;
  };
  EXPECT_THAT(refusal("goofspiel", "cards=4"), HasSubstr("cards=3, not 4"));
  EXPECT_THAT(refusal("blob-ball", ""), HasSubstr("for goofspiel, not for blob-ball"));
}

TEST(NetworkBot, PlaysItsLikeliestMove) {
  const Trained net("blob-ball", "width=5; length=5; max_turns=20");
  const Bot bot = net.add("likely");
  const Encoding encoding = *Encoding::create(net.game);
  std::vector<float> features(static_cast<std::size_t>(encoding.feature_size()));
  Rng rng(1);
  for (AnyState state = net.game.start(); state.to_move() != Player::over;
       state = *state.apply(*state.random_action(rng))) {
    if (!is_seat(state.to_move())) continue;
    const AnyView view = state.view(state.to_move());
    ASSERT_FALSE(encoding.features(view, features));
    const std::vector<double> logits = in_floats(net.layers, features);
    const auto logit = [&](int id) {
      return logits[static_cast<std::size_t>(*encoding.compact(view, id))];
    };
    const double chosen = logit(*choose_action(view, bot, rng));
    for (const int id : view.legal_actions()) EXPECT_LT(logit(id), chosen + 1e-3);
  }
}

TEST(NetworkBot, DrawsASealedMoveFromItsPolicyWhoeverHasBid) {
  Trained net("goofspiel", "cards=3");
  std::fill(net.layers[1].weights.begin(), net.layers[1].weights.end(), 0.0F);
  net.layers[1].biases = {0, std::log(3.0F), -30, 0};
  const Bot bot = net.add("bidder");
  Rng rng(1);
  AnyState state = net.game.start();
  while (!is_seat(state.to_move())) state = *state.apply(*state.random_action(rng));
  for (const Player seat : all_seats(2)) {
    std::map<int, int> bids;
    for (int draw = 0; draw < 400; ++draw) ++bids[*choose_action(state.view(seat), bot, rng)];
    EXPECT_NEAR(bids[0], 100, 30);
    EXPECT_EQ(bids[0] + bids[1], 400);
    EXPECT_NEAR(AnySearch(state.view(seat), bot, rng).stats().front().probability, 0.75, 0.01);
    state = *state.apply(0);
  }
}

TEST(NetworkBot, SearchesAlikeInAnySlicesAndWhateverItMustForget) {
  const Trained net("blob-ball");
  const Bot bot = net.add("searcher", ":400");
  const AnyView view = net.game.start().view(Player{0});
  AnySearch whole(view, bot, Rng(1));
  AnySearch sliced(view, bot, Rng(1));
  ASSERT_FALSE(sliced.limit_memory(min_search_memory));
  EXPECT_FALSE(view.check(*sliced.best()));
  EXPECT_EQ(whole.run(), 0);
  for (int left = 400; left > 0; left -= 50) EXPECT_EQ(sliced.run(50), left - 50);
  EXPECT_EQ(sliced.stats(), whole.stats());
  EXPECT_GT(whole.stats().size(), 10U);
}

TEST(NetworkBot, WhatHoldsItOutlivesANewCheckpoint) {
  const Trained first("goofspiel", "cards=3", 1);
  Bot bot = first.add("latest");
  EXPECT_EQ(first.add("latest"), bot);
  const std::string identity = bot.identity();
  auto held = std::optional(*hold_networks({&bot, 1}, first.game));
  const std::weak_ptr<const void> weights = held->front();
  Totals totals = *simulate(first.game.start(), {.bots = {bot}}, 0, 4);

  const Bot next = Trained("goofspiel", "cards=3", 2).add("latest");
  EXPECT_EQ(*simulate(first.game.start(), {.bots = {bot}}, 0, 4), totals);
  EXPECT_THAT(Bot::parse(identity).error().message, HasSubstr("another network"));
  totals += *simulate(first.game.start(), {.bots = {next}}, 4, 4);
  EXPECT_THAT(totals.conflict().value().message, HasSubstr(identity));
  held.reset();
  EXPECT_TRUE(weights.expired());
  ASSERT_TRUE(hold_networks({&bot, 1}, first.game));
  EXPECT_EQ(bot, next);
}

TEST(NetworkBot, PlaysOnWhileOtherThreadsAddItsNameAgain) {
  const Trained net("goofspiel", "cards=3");
  net.add("contested");
  const auto add_and_play = [&](unsigned seed) {
    for (unsigned round = 0; round < 20; ++round) {
      const Bot bot = Trained("goofspiel", "cards=3", seed + round).add("contested", ":3");
      EXPECT_FALSE(simulate(net.game.start(), {.bots = {bot}}, 0, 2, 2)->conflict());
    }
  };
  std::thread other(add_and_play, 100);
  add_and_play(200);
  other.join();
}

}  // namespace
}  // namespace tablerules::test::networks
