// A module's side of the seam. It names no game, so a draft compiles it only once.
#pragma once

#include <array>
#include <exception>
#include <new>

#include <boost/config.hpp>

#include "engine/module/seam.hpp"

namespace tablerules::detail::wire {

template <auto Function, class... Arguments>
void answer(void* object, [[maybe_unused]] Reader in, Writer& out,
            std::tuple<Arguments...>* /*types*/) {
  using Of = Signature<decltype(Function)>;
  std::tuple<Arguments...> arguments{Arguments(in)...};
  const auto call = [&](Arguments&... each) -> decltype(auto) {
    return (static_cast<typename Of::Object*>(object)->*Function)(each.get()...);
  };
  if constexpr (std::is_void_v<typename Of::Result>) {
    std::apply(call, arguments);
  } else {
    out.put(std::apply(call, arguments));
  }
  std::apply([&](const Arguments&... each) { (each.send_back(out), ...); }, arguments);
}

template <auto Function>
void serve(void* object, const void* arguments, Reply reply, void* caller) noexcept {
  using Types = typename Signature<decltype(Function)>::Arguments;
  const auto attempt = [&] {
    Writer out;
    answer<Function>(object, Reader(arguments), out, static_cast<Types*>(nullptr));
    reply(caller, Outcome::returned, out.data());
  };
#ifdef BOOST_NO_EXCEPTIONS
  attempt();
#else
  try {
    attempt();
  } catch (const std::bad_alloc&) {
    reply(caller, Outcome::out_of_memory, nullptr);
  } catch (const std::exception& error) {
    reply(caller, Outcome::threw, error.what());
  } catch (...) {
    reply(caller, Outcome::threw, "it gave no message");
  }
#endif
}

template <auto... Each>
constexpr std::array<Served, sizeof...(Each)> serve_all(Kinds<Named<Each>...> /*functions*/) {
  return {serve<Each>...};
}

// NOLINTNEXTLINE(misc-definitions-in-headers): only one file of a module includes this
Exports exports(const CatalogEntry& game, const char* release) {
  static constexpr auto functions = serve_all(Functions{});
  return {release,
          edition,
          functions.data(),
          &game,
          [](void* keeper) { delete static_cast<Keeper*>(keeper); },
          game.title.name.data(),
          game.title.name.size()};
}

}  // namespace tablerules::detail::wire
