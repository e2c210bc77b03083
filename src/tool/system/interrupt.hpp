// Ctrl-C, and the other requests to end. They end the process at once, by their own signal so that
// a shell sees no success, unless some work has asked to finish first.
#pragma once

namespace tablerules::tool {

void watch_signals();

// While any of these lives, an interrupt waits, and breaks off a read of standard input.
class HoldInterrupts {
 public:
  HoldInterrupts();
  HoldInterrupts(const HoldInterrupts&) = delete;
  HoldInterrupts& operator=(const HoldInterrupts&) = delete;
  ~HoldInterrupts();
};

// Whether an interrupt is waiting.
bool interrupted();

}  // namespace tablerules::tool
