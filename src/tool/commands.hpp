// The commands of the tool. main.cpp fills these structs from the command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tool/source.hpp"

namespace tablerules::tool {

struct Games {
  std::string game;  // empty for all
  std::vector<std::string> settings;
  bool json = false;
  std::string schema;
};
void run(const Games& command);

struct Teach {
  Source source;
  std::vector<std::string> thing;  // its words; none for the lesson
};
void run(const Teach& command);

struct Words {
  Source source;
};
void run(const Words& command);

struct Replay {
  std::string file;
  bool trace = false;
  bool review = false;
  std::string html;
  std::string player;  // empty for the referee
};
void run(const Replay& command);

struct Show {
  Source source;
  std::string player;
  bool json = false;
  bool svg = false;
};
void run(const Show& command);

struct Perft {
  Source source;
  std::vector<std::string> suite;
  std::optional<int> depth;
  std::size_t hash = 0;  // megabytes
  int threads = 1;
  bool divide = false;
  bool by_depth = false;
  bool json = false;
};
void run(const Perft& command);

struct Bench {
  std::vector<std::string> games;  // empty for all
  bool json = false;
};
void run(const Bench& command);

struct Compare {
  Source source;
  std::string engine;  // one of these two is empty
  std::string uci;
  int depth = 4;  // for `uci`
  std::uint64_t games = 100;
  std::uint64_t seed = 0;
  int timeout = 10;  // seconds for each answer
};
void run(const Compare& command);

struct Simulate {
  Source source;
  std::uint64_t games = 1000;
  std::uint64_t seed = 0;
  std::uint64_t first = 0;
  std::string bots;
  bool rotate = false;
  int threads = 1;
  std::string records;
  std::vector<std::string> sweeps;  // each KEY=A,B,C or "choice"
  std::string rows;
  bool details = false;
  std::string html;
  bool json = false;
  bool csv = false;
};
void run(const Simulate& command);

struct Tournament {
  Source source;
  std::string bots;
  std::uint64_t games = 100;  // in each match
  std::uint64_t seed = 0;
  int threads = 1;
  bool json = false;
};
void run(const Tournament& command);

struct Play {
  Source source;
  std::string people;  // these three are empty unless given
  std::string bots;
  std::optional<std::uint64_t> seed;
  std::string save;
  bool practice = false;
  std::optional<std::size_t> from;  // a step's number, from 1
};
void run(const Play& command);

struct Check {
  Source source;
  std::vector<std::string> setups;  // files
  std::uint64_t seed = 0;
  int effort = 1;
};
void run(const Check& command);

}  // namespace tablerules::tool
