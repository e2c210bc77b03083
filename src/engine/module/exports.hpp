// A module's side of the seam. Include the game's picture.hpp first.
#pragma once

#include <array>
#include <exception>
#include <new>

#include <boost/config.hpp>

#include "engine/adapter/adapter.hpp"
#include "engine/adapter/describer_of.hpp"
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

template <class G>
const Exports* exports(const char* release) {
  static constexpr auto functions = serve_all(Functions{});
  static const Exports all{release,
                           edition,
                           functions.data(),
                           static_cast<const CatalogEntry*>(&entry_of<G>),
                           [](void* keeper) { delete static_cast<Keeper*>(keeper); },
                           G::title.name.data(),
                           G::title.name.size()};
  return &all;
}

}  // namespace tablerules::detail::wire
