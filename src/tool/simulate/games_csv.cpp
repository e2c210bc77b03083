#include "tool/simulate/games_csv.hpp"

#include "tool/simulate/report_table.hpp"

namespace tablerules::tool {

std::string games_csv_header(const std::vector<std::string>& swept_keys, int seats) {
  std::string line;
  for (const std::string& key : swept_keys) line += csv_cell(key) + ',';
  line += "game,winners,steps,decisions,lead_changes,halfway_leader";
  for (const char* column : {",score_", ",bot_"}) {
    for (int seat = 0; seat < seats; ++seat) line += column + std::to_string(seat);
  }
  return line + '\n';
}

GamesCsv::GamesCsv(const std::vector<std::string>& swept_values, int seats)
    : seats_(static_cast<std::size_t>(seats)) {
  for (const std::string& value : swept_values) opening_ += csv_cell(value) + ',';
}

std::string GamesCsv::line_of(const PlayedGame& game) const {
  std::string line = opening_ + std::to_string(game.number) + ',';
  for (const Player seat : game.winners) {
    line.append(seat == game.winners.lowest() ? "" : " ").append(std::to_string(to_int(seat)));
  }
  for (const int number : {to_int(game.actions.size()), game.decisions, game.lead_changes}) {
    line += ',' + std::to_string(number);
  }
  line += ',' + (game.halfway_leader ? std::to_string(to_int(*game.halfway_leader)) : "");
  const int players = to_int(game.scores.size());
  for (const int score : game.scores) line += ',' + std::to_string(score);
  line.append(seats_ - game.scores.size(), ',');
  for (const Player seat : all_seats(players)) line += ',' + csv_cell(game.bots[seat].name());
  return line.append(seats_ - game.scores.size(), ',') += '\n';
}

}  // namespace tablerules::tool
