"""Each mistake in declaring secrets gets one sentence, from the compiler or from `create`."""

import subprocess

import pytest
from compiler import COMMAND, diagnostics
from signatures_test import first_errors, source

FIELDS = 'f.deck(all); f.zone("deck", p.deck); f.zone("hands", p.hands);'
NAMES = "using Sight = DeclaredSight<Position>; using Sampler = DeclaredSampler<Rules>;"


def game(fields=FIELDS, member="", step="", start="p.deck = {all};", **parts):
    return {
        "types": f"""
            enum class Card : std::uint8_t {{}};
            using Cards = SetOf<Card, 64>;
            constexpr Cards all = Cards::of({{0, 3}});
            struct Nest {{ Deck<Cards> deck; }};
            struct Position {{ Deck<Cards> deck; Hands<Cards, 2> hands; {member} }};
            struct Options {{
              int players = 2;
              void describe(auto& option) {{ option("players", players, Range{{2, 2}}, ""); }}
            }};
            struct Act {{ static constexpr Form form{{"act", "act"}}; }};""",
        "members": NAMES,
        "domain": "Range domain(const Rules&, Card) { return {0, 3}; }",
        "bounds": "Bounds bounds(const Rules&) { return {}; }",
        "opening": f"Position opening(const Rules&) {{ Position p; {start} return p; }}",
        "advance": f"void advance(const Rules& r, Position& p, Player s, Move, auto&) {{ {step} }}"
        "void step(const Rules& r, Position& p, NoEvents sink) { advance(r, p, {}, {}, sink); }",
        "describe": f"void declare_fields(const Rules&, Position& p, auto& f) {{ {fields} }}",
    } | parts


def more(member, line):
    return game(FIELDS + line, member)


NOT_COMPILED = {
    "write void declare_fields(": game(describe=""),
    "write using Sight = DeclaredSight": game(members=""),
    "with field.zone or field.dice": game('f("hands", p.hands);'),
    "declare a Hidden with field.secret": more("Hidden<Card, 2> x;", 'f("x", p.x);'),
    "declare Picks with field.picks": more("Picks<Cards, 2> x;", 'f("x", p.x);'),
    "field.deck takes all the cards": game("f.deck(p.deck);"),
    "field.zone takes a Deck": more("std::int64_t x;", 'f.zone("x", p.x);'),
    "field.dice takes a Zone": game('f.dice("hands", p.hands);'),
    "field.secret takes a Hidden": more("std::int64_t x;", 'f.secret("x", p.x);'),
    "and then until(...)": more("Hidden<Card, 2> x;", 'f.secret("x", p.x, true);'),
    "write until([&]": more("Hidden<Card, 2> x;", 'f.secret("x", p.x, until(true));'),
    "write among([&]": more("Hidden<Card, 2> x;", 'f.secret("x", p.x, among(all));'),
    "field.picks takes Picks": more("Picks<Cards, 2> x;", 'f.picks("x", p.x, p.deck);'),
    "the same type of Cards as field.deck": more("Deck<SetOf<Card, 8>> x;", 'f.zone("x", p.x);'),
    "a field is a number": game(
        FIELDS + 'f("x", p.x);',
        "Nest x;",
        more='void describe(const Rules&, Nest& n, auto& f) { f("deck", n.deck); }',
    ),
    "say whose zone it is": game(step="move_card(r, Card{}, p.deck, p.hands);"),
    "is named by its value": game(step="move_card(r, 0, p.deck, p.hands[s]);"),
    "is named by its place": game(
        member="Rack<Cards, 2> x;", step="move_card(r, Card{}, p.x, p.deck);"
    ),
}

NOT_CREATED = {
    "created": game(),
    "the zone deck needs a field.deck of its cards": game(FIELDS.removeprefix("f.deck(all);")),
    "field.deck is called twice for one type of card": game(FIELDS + "f.deck(all);"),
    "the field again is declared twice": game(FIELDS + 'f.zone("again", p.hands);'),
    "the field x is not a member of the position": game(FIELDS + 'bool x = true; f("x", x);'),
    "a deck has a card that is outside its domain": game(FIELDS.replace("all", "Cards{Card{4}}")),
    "in the opening, a card is lost: it is in none of the zones": game(start=""),
    "the picks x are from hands that are not declared": game(
        'f.deck(all); f.zone("deck", p.deck); f.picks("x", p.x, p.hands);', "Picks<Cards, 2> x;"
    ),
}


@pytest.fixture(scope="module")
def errors():
    is_clang = "clang is set" in diagnostics("#ifdef __clang__\n#error clang is set\n#endif")
    flags = ["-w", "-ferror-limit=0"] if is_clang else ["-w"]
    return first_errors(diagnostics(source(NOT_COMPILED.values(), ""), *flags))


@pytest.mark.parametrize(("number", "sentence"), list(enumerate(NOT_COMPILED)))
def test_the_compiler_gives_the_sentence_first(errors, number, sentence):
    assert sentence in errors.get(number, "it compiles")


def test_create_gives_the_sentence(tmp_path):
    text = source(NOT_CREATED.values(), 'puts(game ? "created" : game.error().message.c_str());')
    calls = "".join(f"tablerules::case_{number}::use();" for number in range(len(NOT_CREATED)))
    program = tmp_path / "create"
    subprocess.run(
        [*COMMAND, "-std=c++20", "-w", "-DFMT_HEADER_ONLY", "-x", "c++", "-", "-o", program],
        input=f"{text}\nint main() {{ {calls} }}",
        text=True,
        check=True,
    )
    assert subprocess.check_output([program], text=True).splitlines() == list(NOT_CREATED)
