#include "tool/system/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <initializer_list>
#include <limits>

namespace tablerules::tool {
namespace {

std::atomic<int> waiting_signal = 0;
std::atomic<int> live_holds = 0;  // negative once the process is ending

void end_unless_held() {
  const int signal = waiting_signal;
  int none = 0;
  if (signal == 0 || !live_holds.compare_exchange_strong(none, std::numeric_limits<int>::min())) {
    return;
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);  // a container's first process ignores its own signals
}

extern "C" void on_interrupt(int signal) {
  waiting_signal = signal;
  end_unless_held();
}

}  // namespace

void watch_signals() {
#ifdef _WIN32
  for (const int signal : {SIGINT, SIGBREAK, SIGTERM}) std::signal(signal, on_interrupt);
#else
  for (const int signal : {SIGINT, SIGHUP, SIGTERM}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // as under nohup
    action.sa_handler = on_interrupt;
    action.sa_flags = SA_NODEFER;  // and no SA_RESTART, so that a read gives up
    sigaction(signal, &action, nullptr);
  }
#endif
}

HoldInterrupts::HoldInterrupts() {
  ++live_holds;
  while (live_holds < 0) continue;  // too late to begin: another thread is ending the process
}

HoldInterrupts::~HoldInterrupts() {
  --live_holds;
  if (std::uncaught_exceptions() == 0) end_unless_held();  // a failure still has to be told
}

bool interrupted() { return waiting_signal != 0; }

}  // namespace tablerules::tool
