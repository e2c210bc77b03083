"""A game that misses the contract gets one sentence, before any other error; no other game does.

Each case changes a few parts of one tiny game. Cases have a namespace each and share a file, since
a run of the compiler takes seconds.
"""

import re

import pytest
from compiler import diagnostics

AT = "const Rules&, const Position&"
GAME = {
    "types": """
        enum class Card : std::uint8_t {};
        struct Position { std::int64_t left = 3; };
        struct Sight { std::int64_t left = 3; };
        struct Options {
          int players = 2;
          void describe(auto& option) { option("players", players, Range{2, 2}, ""); }
        };
        struct Act { static constexpr Form form{"act", "act"}; };""",
    "move": 'struct Play { Card card; static constexpr Form form{"play", "play {card}"}; };',
    "event": 'struct Told { int a, b; static constexpr Form form{"told", "{b} {a}", "a b"}; };',
    "rules": """
        struct Rules {
          using Options = CASE::Options;
          using Position = CASE::Position;
          using Move = MoveOf<Kinds<Play>, Kinds<>>;
          using Prompt = OneOf<Act>;
          using Event = OneOf<Told>;
          using Refusal = Refusals<>;
          static constexpr Title title{"tiny", "Tiny", ""};
          static constexpr int max_moves = 1, max_events = 1;
          Options options;""",
    "members": "",
    "end": "}; using Move = Rules::Move; using Refusal = Rules::Refusal;",
    "domain": "Range domain(const Rules&, Card);",
    "bounds": "Bounds bounds(const Rules&);",
    "opening": "Position opening(const Rules&);",
    "score": f"int score({AT}, Player);",
    "fault": f"Fault fault({AT});",
    "mover": "Player mover(const Rules&, const auto&) { return {}; }",
    "ask": "Rules::Prompt ask(const Rules&, const auto&) { return Act{}; }",
    "offer": "void offer(const Rules&, const auto&, Player, auto&& use) { use(always(Play{})); }",
    "refuse": "std::optional<Refusal> refuse(const Rules&, const auto&, Player, Move) {return {};}",
    "advance": "void advance(const Rules&, Position&, Player, Move, auto& sink) { sink(Told{}); }",
    "describe": 'void describe(const Rules&, auto& p, auto& f) { f("left", p.left, Range{0, 3}); }',
    "sight": "",
    "sampler": "",
    "more": "",
}


def sampler(engine="auto&", fits="bool fits() const;"):
    return f"""struct Rules::Sampler {{
        Sampler(const Rules&, const CASE::Sight&, Player);
        {fits}
        Position draw(const Rules&, {engine}) const {{ return {{}}; }}
    }};"""


SECRETS = {
    "members": "using Sight = CASE::Sight; struct Sampler;",
    "sight": f"Sight sight({AT}, Player);",
    "sampler": sampler(),
}
PAYOFFS = "PayoffScale payoff_scale(const Rules&);"


def event(fields, form):
    return {"event": f'struct Told {{ {fields} static constexpr Form form{{"told", {form}}}; }};'}


def move(fields, wording):
    return {"move": f'struct Play {{ {fields} static constexpr Form form{{"p", "{wording}"}}; }};'}


# The start of each sentence, and the games that must get it. A string is one more declaration.
REFUSED = {
    "write PlayerSet victors(": [
        "PlayerSet victors(const Rules&, Position&);",
        "PlayerSet victors(Rules&, const Position&);",
        "PlayerSet victors(const Position&);",
        "PlayerSet victors(const Position&, const Rules&);",
        f"Player victors({AT});",
        {"members": "PlayerSet victors(const Position&) const;"},
        {"members": f"static PlayerSet victors({AT});"},
    ],
    "write PlayerSet waiting(": [
        "PlayerSet waiting(const Rules&, Position&);",
        "PlayerSet waiting(const Position&);",
        f"bool waiting({AT});",
    ],
    "waiting must take a Sight": [SECRETS | {"more": f"PlayerSet waiting({AT});"}],
    "write int evaluate(": [
        "int evaluate(const Rules&, Position&, Player);",
        f"double evaluate({AT}, Player);",
    ],
    "write Move rollout_move(": [
        "Move rollout_move(const Rules&, Position&, Player, Rng&);",
        f"Move rollout_move({AT}, Player, std::mt19937&);",
        f"Move rollout_move({AT}, Rng&, Player);",
        f"Move rollout_move({AT}, Rng&);",
        "Move rollout_move(const Position&, Player, Rng&);",
    ],
    "write Sight before_bids(": [SECRETS | {"more": "Sight before_bids(const Rules&, Sight&);"}],
    "write Position known_position(": [
        SECRETS | {"more": "Position known_position(const Rules&, Sight&, Player);"}
    ],
    "write int seat_appeal(": ["int seat_appeal(const Rules&, Position&, Player);"],
    "write std::uint64_t search_key(": ["std::uint64_t search_key(Rules&, Position&, Player);"],
    "write auto move_appeal(": ["int (*move_appeal(const Rules&, Position&, Player))(Move);"],
    "write SearchTuning search_tuning(": [
        "SearchTuning search_tuning(Rules&);",
        {"members": "static SearchTuning search_tuning();"},
    ],
    "write PayoffScale payoff_scale(": [
        "PayoffScale payoff_scale(Rules&);",
        {"members": "PayoffScale payoff_scale() const;"},
    ],
    "write int payoff(": [
        PAYOFFS + "int payoff(const Rules&, Position&, Player);",
        PAYOFFS + f"double payoff({AT}, Player);",
        PAYOFFS + "int payoff(const Position&, Player);",
    ],
    "write void complete(": [
        "void complete(const Rules&, Position);",
        f"void complete({AT});",
        "void complete(Rules&, Position&);",
        SECRETS | {"more": "void complete(const Rules&, Sight);"},
    ],
    "write static Result<Rules> Rules::create(": [
        {"members": "Result<Rules> create(Options);"},
        {"members": "static Result<Rules> create(Options&);"},
        {"members": "static Result<Rules> create(Options&&);"},
        {"members": "static Rules create(Options);"},
        "Result<Rules> create(Options);",
    ],
    "write Player mover(": [
        {"mover": f"int mover({AT});"},
        SECRETS | {"mover": f"Player mover({AT});"},
    ],
    "write Prompt ask(": [{"ask": ""}],
    "write offer(": [{"offer": "void offer(const Rules&, Position&, Player, auto&&) {}"}],
    "write std::optional<Refusal> refuse(": [
        {"refuse": f"bool refuse({AT}, Player, Move);"},
        {"refuse": "std::optional<Refusal> refuse(const Rules&, Position&, Player, Move);"},
        {"refuse": f"std::optional<Refusal> refuse({AT}, Move);"},
        {"refuse": "std::optional<Refusal> refuse(const Position&, Player, Move);"},
        SECRETS | {"refuse": f"std::optional<Refusal> refuse({AT}, Player, Move);"},
    ],
    "write bool ever_legal(": ["bool ever_legal(Move);", "bool ever_legal(Rules&, Move);"],
    "write bool out_of_turns(": ["bool out_of_turns(const Position&);"],
    "write void lift_limits(": [
        "void lift_limits(const Rules&, Position);",
        "void lift_limits(Position&);",
    ],
    "write both Result<Position> read_position(": [
        f"std::string write_position({AT});",
        "Result<Position> read_position(const Rules&, std::string_view);",
    ],
    "write describe(": [
        {"describe": ""},
        {"describe": "void describe(const Rules&, Position, auto&) {}"},
        {"describe": "void describe(const Rules&, Position&, auto) {}"},
        SECRETS | {"describe": "void describe(const Rules&, Position&, auto&) {}"},
    ],
    "write advance(": [
        {"advance": "void advance(const Rules&, Position, Player, Move, auto&) {}"},
        {"advance": "void advance(const Rules&, Position&, Player, Move, auto) {}"},
    ],
    "write Bounds bounds(": [{"bounds": "Range bounds(const Rules&);"}],
    "write Position opening(": [{"opening": "Position opening();"}],
    "write int score(": [{"score": f"double score({AT}, Player);"}],
    "write Fault fault(": [{"fault": f"std::string fault({AT});"}],
    "write Sight sight(": [SECRETS | {"sight": "Sight sight(const Rules&, Position&, Player);"}],
    "write Rules::Sampler(": [
        SECRETS | {"sampler": sampler(fits="")},
        SECRETS | {"sampler": sampler(engine="auto")},
    ],
    "a game with sight() and a Sampler": [SECRETS | {"members": "struct Sampler;"}],
    "every enum in a move, an event or a position needs domain(": [{"domain": ""}],
    "a field is a number, an enum": [
        {
            "describe": """void describe(const Rules&, Position&, auto& field) {
                std::array<int, 2> dice{};
                field("dice", dice);
            }"""
        }
    ],
    "a form's wording must have a {placeholder}": [
        event("int a, b;", '"{a} {c}", "a b"'),
        event("int a, b;", '"{a}", "a b"'),
        event("int a;", '"{a"'),
    ],
    "a form must name each field": [
        event("int a, b;", '"{a}"'),
        event("int a;", '"{a} {b}"'),
        event("int a;", '"told"'),
    ],
    "a form has at most five fields": [event("int a, b, c, d, e, f;", '"{a}{b}{c}{d}{e}{f}"')],
    "a form's fields are enums, whole numbers or Secrets": [event("double a;", '"{a}"')],
    "a move has at most three arguments": [move("Card a, b, c, d;", "{a} {b} {c} {d}")],
    "a move's arguments are one-byte enums": [
        move("int chips;", "bet {chips}"),
        move("std::uint8_t chips;", "bet {chips}"),
        move("enum class Wide : std::uint16_t {} chips;", "bet {chips}")
        | {"more": "Range domain(const Rules&, Play::Wide);"},
    ],
    "a move needs a notation": [move("", "")],
}

# Release 1.0 took all of these, and played them rightly.
ACCEPTED = [
    "",
    {"refuse": ""},
    SECRETS | {"refuse": "std::optional<Refusal> refuse(Card);"},
    SECRETS,
    SECRETS | {"sampler": sampler(engine="Rng&")},
    "PlayerSet victors(const Rules&, Position);",
    f"PlayerSet victors(const Position&); PlayerSet victors({AT});",
    "int victors(const Position&); bool victors(const Position&, Player);",
    "PlayerSet victors(const Scores&);",
    f"const PlayerSet& waiting({AT});",
    f"bool waiting(const Position&); bool waiting({AT}, Player);",
    "PlayerSet waiting(const Position&, Card);",
    {"members": "PlayerSet waiting; int victors = 1; int evaluate(const Position&, Player) const;"},
    f"int evaluate(const Position&, Player); int evaluate({AT});",
    "auto evaluate(const auto& hand) { return hand.best(); }",
    f"Play rollout_move({AT}, Player, auto&) {{ return {{}}; }}",
    "const SearchTuning& search_tuning(const Rules&);",
    f"bool complete({AT}); bool complete(const Position&);",
    "void complete(Position&); void complete(const Rules&, Position&, Player);",
    f"Set<Card, std::uint8_t> sight({AT}, Player);",
    {"members": "struct Sampler;"},
    f"double payoff({AT}, Player); int payoff_scale(const Rules&);",
    {"members": "Position create(int) const;"},
    {"describe": 'void describe(const Rules&, auto&& p, auto&& f) { f("left", p.left); }'},
    {"event": 'struct Told : Sight { static constexpr Form form{"told", "{left} :-}"}; };'},
]


def source(cases, use):
    text = '#include <random>\n#include "tablerules/author.hpp"\n#include "tablerules/play.hpp"\n'
    for number, case in enumerate(cases):
        parts = GAME | (case if isinstance(case, dict) else {"more": case})
        body = "\n".join(parts.values()).replace("CASE", f"case_{number}")
        text += f'#line 1 "case_{number}"\nnamespace tablerules::case_{number} {{{body}\n'
        text += f"void use() {{ auto game = Game<Rules>::create(); {use} }} }}\n"
    return text


def first_errors(output):
    """g++ names the game above an error or in it, and clang in the notes below."""
    lines = output.splitlines()
    is_clang = "in instantiation of" in output
    errors = {}
    for at, line in enumerate(lines):
        if "error: " in line:
            around = "\n".join(lines[at:] if is_clang else lines[at::-1])
            errors.setdefault(int(re.search(r"case_(\d+)", around)[1]), line)
    return errors


CASES = [(sentence, case) for sentence, cases in REFUSED.items() for case in cases]


@pytest.fixture(scope="module")
def errors():
    is_clang = "__clang__ is set" in diagnostics(
        "#ifdef __clang__\n#error __clang__ is set\n#endif"
    )
    flags = ["-w", "-ferror-limit=0"] if is_clang else ["-w"]
    return first_errors(diagnostics(source([case for _, case in CASES], ""), *flags))


@pytest.mark.parametrize("number", range(len(CASES)))
def test_a_miss_gets_its_sentence_first(errors, number):
    sentence, case = CASES[number]
    first = errors.get(number, "it compiles")
    assert sentence in first.replace("\\'", "'"), case


def test_helpers_may_share_the_names_of_hooks():
    use = """
        Rng rng;
        auto state = play_out(*game, game->start(), rng);
        game->returns(state), game->waiting_for(game->view(state, Player{0}));"""
    said = diagnostics(source(ACCEPTED, use), "-w")
    assert not said, said
