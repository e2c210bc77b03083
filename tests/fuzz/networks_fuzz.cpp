// Input: a network's file. An accepted one becomes a bot, and must then play legal moves.
#include "formats/safetensors.hpp"
#include "formats/snapshot.hpp"
#include "fuzz.hpp"
#include "support/networks.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/network.hpp"

namespace tablerules::fuzz {

void test(std::string_view input) {
  const Result<std::string> described = describe_network(input);
  require(add_bot("fuzzed", input).has_value() != accepted(described), "both readers agree");
  if (!described) return;
  const detail::Json json = detail::Json::parse(*described);
  AnyState state = detail::game_from_json(json["game"], json["options"])->start();
  Rng rng(1);
  for (int step = 0; step < 12 && state.to_move() != Player::over; ++step) {
    const Bot bot = *Bot::parse(step % 4 == 3 ? "fuzzed:5" : "fuzzed");
    const Player seat = state.to_move();
    const auto action =
        is_seat(seat) ? choose_action(state.view(seat), bot, rng) : state.random_action(rng);
    require(action && state.advance(*action), "a network's move is legal");
  }
}

// The header keeps its right length, and the weights go to every scale that is allowed.
std::string mutate(std::string_view input, Rng& rng) {
  if (!detail::read_safetensors(input)) return mutate_bytes(input);
  const auto length =
      static_cast<std::size_t>(detail::from_little_endian<std::uint64_t>(input.data()));
  const std::string header(input.substr(8, length));
  std::string data(input.substr(8 + length));
  if (data.empty() || one_in(2, rng))
    return tablerules::test::safetensors_of(mutate_bytes(header), data);

  const std::size_t first = any_index(data, rng) / 4 * 4;
  const std::size_t end = std::min(data.size(), first + (std::size_t{4} << any_in({0, 12}, rng)));
  const auto exponent = static_cast<std::uint32_t>(one_in(2, rng) ? 136 : any_in({0, 137}, rng));
  const std::uint32_t kept = one_in(2, rng) ? 0x807fffff : 0;
  std::string run;
  while (first + run.size() < end)
    tablerules::test::append_little_endian(run, (rng() & kept) | exponent << 23);
  return tablerules::test::safetensors_of(header, data.replace(first, run.size(), run));
}

}  // namespace tablerules::fuzz
