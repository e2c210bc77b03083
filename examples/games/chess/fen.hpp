// Forsyth-Edwards Notation. This reads what is written; whether it can occur is for `fault` to say.
#pragma once

#include "position.hpp"

namespace tablerules::chess {

inline constexpr std::string_view opening_fen =
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
inline constexpr std::string_view man_letters = "NBRQPKnbrqpk";  // by colour, and then by piece
inline constexpr std::string_view castling_letters = "KQkq";

// Needs a man there.
inline char letter_on(const Board& board, Square square) {
  const int colour = board.men[Colour::black].count(square);
  const int letter = 6 * colour + to_int(board.piece_on(square));
  return man_letters[static_cast<std::size_t>(letter)];
}

namespace fen {

// Each reader gives its complaint, or nothing.

inline std::string read_rank(std::string_view text, int rank, Board& board) {
  const std::string subject = "rank " + std::to_string(rank + 1) + ", " + quote(text) + ", ";
  std::size_t file = 0;
  for (const char c : text) {
    const std::size_t man = man_letters.find(c);
    if (c >= '1' && c <= '8') {
      file += static_cast<std::size_t>(c - '0');
    } else if (man == std::string_view::npos) {
      return subject + "may hold only PNBRQK, pnbrqk and the digits 1 to 8";
    } else if (++file <= 8) {
      board.put(static_cast<Colour>(man / 6), static_cast<Piece>(man % 6),
                square_at(to_int(file) - 1, rank));
    }
  }
  return file == 8 ? "" : subject + "has " + std::to_string(file) + " squares, not 8";
}

inline std::string read_board(std::string_view text, Position& p) {
  const std::vector<std::string_view> ranks = split(text, '/');
  if (ranks.size() != 8) {
    return "the board needs 8 ranks with / between them, and " + quote(text) + " has " +
           std::to_string(ranks.size());
  }
  int rank = 8;
  for (const std::string_view men : ranks) {
    if (std::string complaint = read_rank(men, --rank, p.board); !complaint.empty())
      return complaint;
  }
  return {};
}

inline std::string read_turn(std::string_view text, Position& p) {
  p.turn = text == "b" ? Colour::black : Colour::white;
  return text == "w" || text == "b" ? "" : "the side to move must be w or b, not " + quote(text);
}

inline std::string read_rights(std::string_view text, Position& p) {
  if (text == "-") return {};
  for (const char c : text) {
    const std::size_t right = castling_letters.find(c);
    if (right == std::string_view::npos || p.rights.contains(static_cast<Castling>(right)))
      return "the castling rights must be - or some of KQkq, not " + quote(text);
    p.rights.insert(static_cast<Castling>(right));
  }
  return {};
}

inline std::string read_en_passant(std::string_view text, Position& p) {
  if (text == "-") return {};
  for (const Square square : every_square) {
    if (name_of(square) == text) p.en_passant = square;
  }
  return p.en_passant ? "" : "the en passant square must be - or such as e3, not " + quote(text);
}

inline std::string read_number(std::string_view text, const std::string& name, Range range,
                               std::int16_t& number) {
  const std::optional<int> read = parse_number(text);
  if (!read || !range.contains(*read)) {
    return name + " must be from " + std::to_string(range.min) + " to " +
           std::to_string(range.max) + ", not " + quote(text);
  }
  number = static_cast<std::int16_t>(*read);
  return {};
}

inline std::string read_clock(std::string_view text, Position& p) {
  return read_number(text, "the halfmove clock", halfmove_clocks, p.halfmove_clock);
}

// Many programs write 0 where they have not counted.
inline std::string read_move_number(std::string_view text, Position& p) {
  return text == "0" ? "" : read_number(text, "the move number", move_numbers, p.move_number);
}

}  // namespace fen

// The two numbers may be left out, as in EPD.
inline Result<Position> read_fen(std::string_view text) {
  constexpr std::array readers{fen::read_board,      fen::read_turn,  fen::read_rights,
                               fen::read_en_passant, fen::read_clock, fen::read_move_number};
  std::string spaced(text == "startpos" ? opening_fen : text);
  std::replace(spaced.begin(), spaced.end(), '\t', ' ');
  std::vector<std::string_view> fields = split(spaced);
  std::erase(fields, "");

  Position p;
  std::string complaint;
  for (std::size_t at = 0; at < fields.size() && complaint.empty(); ++at) {
    complaint = at < readers.size() ? readers[at](fields[at], p)
                                    : quote(fields[at]) + " follows the six fields of FEN";
  }
  if (complaint.empty() && fields.size() < 4)
    complaint = "FEN needs a board, a side to move, castling rights and an en passant square";
  if (!complaint.empty()) return Error{.message = complaint};
  return p;
}

inline std::string write_fen(const Position& p) {
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    for (const Square square : whole_rank(rank)) {
      if (p.board.occupied().contains(square)) {
        text += letter_on(p.board, square);
      } else if (file_of(square) > 0 && !p.board.occupied().contains(square + -1)) {
        ++text.back();
      } else {
        text += '1';
      }
    }
    text += rank > 0 ? '/' : ' ';
  }
  text += p.turn == Colour::white ? "w " : "b ";
  for (const Castling right : p.rights) text += castling_letters[static_cast<std::size_t>(right)];
  text += p.rights.empty() ? "- " : " ";
  text += p.en_passant ? name_of(*p.en_passant) : "-";
  return text + ' ' + std::to_string(p.halfmove_clock) + ' ' + std::to_string(p.move_number);
}

}  // namespace tablerules::chess
