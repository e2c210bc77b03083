#include "tool/simulate/rows.hpp"

#include "tablerules/play/detail/seating.hpp"
#include "tool/simulate/report_table.hpp"

namespace tablerules::tool {

std::string row_header(const std::vector<std::string>& swept_keys, int seats) {
  std::string line;
  for (const std::string& key : swept_keys) line += csv_cell(key) + ',';
  line += "game,winners,steps,decisions,lead_changes,halfway_leader";
  for (const char* column : {",score_", ",bot_"}) {
    for (int seat = 0; seat < seats; ++seat) line += column + std::to_string(seat);
  }
  return line + '\n';
}

RowWriter::RowWriter(const std::vector<std::string>& swept_values, int seats, Plan plan)
    : seats_(static_cast<std::size_t>(seats)), plan_(std::move(plan)) {
  for (const std::string& value : swept_values) opening_ += csv_cell(value) + ',';
}

std::string RowWriter::row(const detail::PlayedGame& game) const {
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
  for (const Player seat : all_seats(players)) {
    line += ',' +
            csv_cell(plan_.bots[detail::place_of(seat, players, game.number, plan_.rotate)].name());
  }
  return line.append(seats_ - game.scores.size(), ',') += '\n';
}

}  // namespace tablerules::tool
