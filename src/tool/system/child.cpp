#include "tool/system/child.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

#include "tablerules/core/values.hpp"
#include "tablerules/runtime/limits.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/interrupt.hpp"

#if defined(_WIN32)
#include <windows.h>

#include <filesystem>
#elif !defined(__EMSCRIPTEN__)
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it
#endif

// Each system's Process has two functions. `exchange` waits for a moment at most, takes what it
// could write off `to_send`, adds what it could read to `received`, and gives false once the other
// side has closed. `ending` then says how the process ended, if it has.

namespace tablerules::tool {
namespace {

using namespace std::chrono_literals;

BadInput cannot_start(const std::string& program, const std::string& why) {
  return BadInput{"cannot start " + quote(program) + ": " + why};
}

}  // namespace

#if defined(__EMSCRIPTEN__)

class Child::Process {
 public:
  explicit Process(const std::vector<std::string>& words) {
    throw cannot_start(words.front(), "WebAssembly has no processes");
  }
  bool exchange(std::string_view& /*to_send*/, std::string& /*received*/) { return false; }
  std::optional<std::string> ending() { return std::nullopt; }
};

#elif defined(_WIN32)

class Child::Process {
 public:
  explicit Process(const std::vector<std::string>& words) {
    const auto check = [&](BOOL done) {
      if (done) return;
      throw cannot_start(words.front(), std::system_category().message(to_int(GetLastError())));
    };
    Handle their_input, their_output;
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    // Room for the longest line, so that a write never waits.
    check(CreatePipe(&their_input.value, &input_.value, &inherited, 4 * limits::line_bytes));
    check(CreatePipe(&output_.value, &their_output.value, &inherited, 0));
    check(SetHandleInformation(input_.value, HANDLE_FLAG_INHERIT, 0));
    check(SetHandleInformation(output_.value, HANDLE_FLAG_INHERIT, 0));

    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = their_input.value;
    start.hStdOutput = their_output.value;
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION made{};
    check(CreateProcessW(nullptr, command_line(words).data(), nullptr, nullptr, TRUE, 0, nullptr,
                         nullptr, &start, &made));
    CloseHandle(made.hThread);
    process_.value = made.hProcess;
    AssignProcessToJobObject(job_.value, process_.value);
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() {
    CloseHandle(std::exchange(input_.value, nullptr));
    WaitForSingleObject(process_.value, 200);
    TerminateJobObject(job_.value, 1);
    TerminateProcess(process_.value, 1);
  }

  bool exchange(std::string_view& to_send, std::string& received) {
    DWORD count = 0;
    if (!to_send.empty()) {
      WriteFile(input_.value, to_send.data(), static_cast<DWORD>(to_send.size()), &count, nullptr);
      to_send = {};
    }
    if (!PeekNamedPipe(output_.value, nullptr, 0, nullptr, &count, nullptr)) return false;
    std::array<char, 65536> block;
    if (count == 0) {
      Sleep(0);
    } else if (ReadFile(output_.value, block.data(), block.size(), &count, nullptr)) {
      received.append(block.data(), count);
    }
    return true;
  }

  std::optional<std::string> ending() {
    DWORD status = STILL_ACTIVE;
    GetExitCodeProcess(process_.value, &status);
    if (status == STILL_ACTIVE) return std::nullopt;
    return "ended with status " + std::to_string(status);
  }

 private:
  struct Handle {
    HANDLE value = nullptr;
    ~Handle() {
      if (value != nullptr) CloseHandle(value);
    }
  };

  // As the C runtime splits it again: backslashes count double only before a quote.
  static std::wstring command_line(const std::vector<std::string>& words) {
    std::u8string line;
    for (const std::string& word : words) {
      line += line.empty() ? u8"\"" : u8" \"";
      std::size_t backslashes = 0;
      for (const char c : word) {
        if (c == '"') line.append(backslashes + 1, u8'\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        line += static_cast<char8_t>(c);
      }
      line.append(backslashes, u8'\\') += u8'"';
    }
    return std::filesystem::path(line).wstring();
  }

  Handle input_, output_, process_;
  Handle job_{CreateJobObjectW(nullptr, nullptr)};
};

#else

class Child::Process {
 public:
  explicit Process(std::vector<std::string> words) {
    const auto check = [&](int failure) {
      if (failure != 0) throw cannot_start(words.front(), std::generic_category().message(failure));
    };
    Descriptor their_input;
    Descriptor their_output;
    check(make_pipe(their_input, input_));
    check(make_pipe(output_, their_output));
    fcntl(input_.value, F_SETFL, O_NONBLOCK);

    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(),
                   [](auto& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, their_input.value, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, their_output.value, STDOUT_FILENO);
    // A group of its own, so that a wrapper's children can be ended too; and the signals that we
    // ignore.
    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const int failure =
        posix_spawnp(&id_, arguments[0], &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    check(failure);
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() {
    close(std::exchange(input_.value, -1));
    for (int moments = 0; moments < 40 && !ending(); ++moments) std::this_thread::sleep_for(5ms);
    kill(-id_, SIGKILL);  // it has not been waited for, so the number is still its own
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  bool exchange(std::string_view& to_send, std::string& received) const {
    if (!to_send.empty()) {
      const ssize_t sent = write(input_.value, to_send.data(), to_send.size());
      if (sent > 0) to_send.remove_prefix(static_cast<std::size_t>(sent));
    }
    pollfd readable{output_.value, POLLIN, 0};
    if (poll(&readable, 1, to_send.empty() ? 50 : 1) <= 0) return true;
    std::array<char, 65536> block;
    const ssize_t count = read(output_.value, block.data(), block.size());
    if (count > 0) received.append(block.data(), static_cast<std::size_t>(count));
    return count != 0;
  }

  std::optional<std::string> ending() const {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == 0) return std::nullopt;
    return (info.si_code == CLD_EXITED ? "ended with status " : "was ended by signal ") +
           std::to_string(info.si_status);
  }

 private:
  struct Descriptor {
    int value = -1;
    ~Descriptor() {
      if (value >= 0) close(value);
    }
  };

  static int make_pipe(Descriptor& reading, Descriptor& writing) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return errno;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reading.value = ends[0];
    writing.value = ends[1];
    return 0;
  }

  HoldInterrupts until_ended_;
  Descriptor input_;
  Descriptor output_;
  pid_t id_ = 0;
};

#endif

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char open_quote = 0;
  for (const char c : command) {
    if (open_quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (open_quote == 0 && (c == '"' || c == '\'')) {
      open_quote = c;
    } else if (c == open_quote) {
      open_quote = 0;
    } else {
      words.back() += c;
    }
  }
  if (open_quote != 0) throw BadCommandLine("a quote is never closed in " + quote(command));
  if (words.empty()) throw BadCommandLine("the command is empty");
  return words;
}

Child::Child(const std::vector<std::string>& words, std::chrono::seconds patience)
    : process_(std::make_unique<Process>(words)), patience_(patience) {}

Child::~Child() = default;

std::string Child::ask(std::string_view line) {
  const auto deadline = std::chrono::steady_clock::now() + patience_;
  while (!line.empty() || unread_.find('\n') == std::string::npos) {
    if (interrupted()) throw BadInput("was interrupted");
    if (unread_.size() > limits::line_bytes) throw BadInput("wrote a line of over 1 MiB");
    if (std::chrono::steady_clock::now() > deadline) {
      throw BadInput("gave no answer in " + std::to_string(patience_.count()) +
                     " s; it must end each with a line break, and flush it");
    }
    if (!process_->exchange(line, unread_)) {
      if (unread_.find('\n') != std::string::npos) break;
      for (int moments = 0; moments < 200 && !process_->ending(); ++moments)
        std::this_thread::sleep_for(5ms);
      throw BadInput(process_->ending().value_or("closed its output") + " before it answered");
    }
  }
  const std::size_t end = unread_.find('\n');
  std::string answer = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return answer;
}

}  // namespace tablerules::tool
