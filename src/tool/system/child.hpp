// Another program, spoken to in lines.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tablerules::tool {

// At spaces, except within single or double quotes. Nothing else is special, since no shell sees
// it.
std::vector<std::string> split_command(std::string_view command);

// It shares our standard error, and is ended with this, along with whatever it has started.
class Child {
 public:
  Child(const std::vector<std::string>& words, std::chrono::seconds patience);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // Sends the text, which may be empty, and gives its next line.
  // Throws BadInput if it has ended, stalls, or never ends its line; or on an interrupt.
  std::string ask(std::string_view line);

 private:
  class Process;

  std::unique_ptr<Process> process_;
  std::chrono::seconds patience_;
  std::string unread_;
};

}  // namespace tablerules::tool
