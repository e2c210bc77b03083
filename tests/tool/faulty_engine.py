"""faulty_engine.py FAULT: as much of a UCI engine as `go perft` needs, with one fault in it."""

import sys

import chess

FAULT = sys.argv[1]


class Board(chess.Board):
    def moves(self):
        moves = list(self.legal_moves)
        if FAULT == "no-en-passant":
            return [move for move in moves if not self.is_en_passant(move)]
        if FAULT == "no-knights":
            return [move for move in moves if move.promotion != chess.KNIGHT]
        if FAULT == "castles-through-check" and self.has_kingside_castling_rights(self.turn):
            king = self.king(self.turn)
            free = not any(self.piece_at(king + step) for step in (1, 2))
            safe = not any(self.is_attacked_by(not self.turn, king + step) for step in (0, 2))
            return list({*moves, chess.Move(king, king + 2)}) if free and safe else moves
        return moves

    def play(self, move):
        self.push(move)
        if FAULT == "forgets-double-steps":
            self.ep_square = None

    def count_after(self, move, depth):
        if depth == 0:
            return 1
        self.play(move)
        count = sum(self.count_after(reply, depth - 1) for reply in self.moves())
        self.pop()
        return count + (FAULT == "miscounts" and depth == 2)


for line in sys.stdin:
    if line.startswith("uci"):
        print("id name Faulty\nuciok", flush=True)
    elif line.startswith("position fen "):
        fen, _, played = line.removeprefix("position fen ").partition("moves")
        board = Board(fen.strip())
        for text in played.split():
            board.play(chess.Move.from_uci(text))
    elif line.startswith("go perft "):
        counts = {move: board.count_after(move, int(line[9:]) - 1) for move in board.moves()}
        print("info string counting", *(f"{move} {n}" for move, n in counts.items()), sep="\n")
        print("Total:", sum(counts.values()), "nodes in 7 ms", flush=True)
