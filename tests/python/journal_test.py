"""JournalFile, on files as people and crashes leave them, and on disks that fail."""

import copy
import errno
import os
import resource
import runpy
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import tablerules
from tablerules import JournalFile, Record

HEADER = "format: 2\ngame: goofspiel\nrules: 1\nplayers: 2\ncards: 13\njournal:\n"
ROUND = "1. chance: prize 3;\n2. player 0: bid 1; # Zoë\n3. player 1: bid 4;\n"
CLEAN = HEADER + ROUND + "4. chance: prize 5;\n"
NEXT = "5. player 0: bid 9;\n"
REMARKED = "# Friday's table\n" + CLEAN.replace("3. ", "# a bold bid\n\n3. ") + "# so far\n"

# Each file, and what of it stands before the next line.
KEPT_WHOLE = {
    "clean": CLEAN,
    "comments": REMARKED,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "byte-order mark": "\ufeff" + CLEAN,
    "option left out": CLEAN.replace("cards: 13\n", ""),
    "retried write": CLEAN.replace(ROUND, ROUND * 2),
    "pasted": f"```text\n{CLEAN}```\n",
}
FILES = {name: (text.encode(), text) for name, text in KEPT_WHOLE.items()} | {
    "no last line end": (CLEAN[:-1].encode(), CLEAN),
    "torn step": (f"{REMARKED}5. player 1: bid 1".encode(), REMARKED),
    "torn step, and an editor": (f"{REMARKED}5. player 1: bid 1\n\n".encode(), REMARKED),
    "torn note": (f"{CLEAN}5. x-left: An".encode(), CLEAN),
    "torn letter": (f"{CLEAN}5. player 1: bid 2; # Zoë".encode()[:-1], CLEAN),
    "power cut": (REMARKED.encode() + bytes(100), REMARKED),
    "utf-16": (REMARKED.encode("utf-16"), REMARKED),
    "utf-16 without mark or line end": (CLEAN[:-1].encode("utf-16-be"), CLEAN),
}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "table.txt"
    path.write_bytes(CLEAN.encode())
    return path


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def bid(journal, seat=0, card=9):
    journal.record.append(f"bid {card}", seat)
    journal.save()


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize("name", FILES)
def test_a_file_opens_unchanged_and_takes_a_move_with_all_that_it_said(path, name):
    data, kept = FILES[name]
    path.write_bytes(data)
    path.chmod(0o644)
    with JournalFile(path) as journal:
        assert journal.record.journal() == CLEAN
    assert path.read_bytes() == data
    with JournalFile(path) as journal:
        journal.record.append("bid 9", 0)
    assert path.read_bytes() == (kept + NEXT).encode()
    bid(journal, seat=1)
    assert Record.parse(path.read_bytes()).journal() == journal.record.journal()
    assert (list(path.parent.iterdir()), mode_of(path)) == ([path], 0o600)


@pytest.mark.parametrize("steps", ["", "\nprize 3 # lucky\nbid 1\nbid 4"])
def test_a_plain_record_becomes_a_journal_that_keeps_its_remarks(path, steps):
    typed = "Our game\ngame: goofspiel  # as usual\nx-table: 1\n" + steps
    path.write_text(typed)
    journal = JournalFile(path)
    for action in ("prize 5", "bid 9"):
        journal.record.append(action)
        journal.save()
    saved = path.read_text()
    assert Record.parse(saved).journal() == Record.parse(f"{typed}\nprize 5\nbid 9").journal()
    assert all(f"# {line}\n" in saved for line in typed.splitlines())

    path.write_text(journal.record.text())
    JournalFile(path).save()
    assert path.read_text() == journal.record.journal()


def test_a_file_cut_at_any_byte_keeps_every_whole_step(path):
    data = CLEAN.encode()
    for size in range(len(HEADER), len(data)):
        path.write_bytes(data[:size])
        with JournalFile(path) as journal:
            steps = journal.record.step_count
            assert data[:size].count(b"\n") - 6 <= steps <= data[:size].count(b";")
            journal.record.append(journal.record.end.legal_actions()[0])
        assert Record.parse(path.read_bytes()).step_count == steps + 1


@pytest.mark.parametrize(
    "data", [b"", b"a list", CLEAN.replace("2. ", "7. ").encode(), CLEAN.encode("utf-16")[:-1]]
)
def test_a_damaged_file_is_refused_and_left_alone(path, data):
    path.write_bytes(data)
    with pytest.raises(tablerules.BadRecordError):
        JournalFile(path)
    assert path.read_bytes() == data


def test_undo_and_notes_between_saves_leave_the_text_of_journal(tmp_path, goofspiel):
    rng, path = tablerules.Rng(1), tmp_path / "new.txt"
    journal = JournalFile(path, Record(goofspiel.start()))
    record = journal.record
    record.add_note("x-before", "any step")
    for turn in range(300):
        choice = rng.below(6)
        if choice == 0:
            journal.save()
            assert path.read_text() == record.journal()
        elif choice == 1:
            record.add_note("x-turn", str(turn))
        elif choice == 2 or record.end.is_over:
            record.truncate(rng.below(record.step_count + 1))
        else:
            record.append(record.end.random_action(rng))


@pytest.mark.parametrize("has_links", [True, False])
def test_a_new_file_is_private_on_the_disk_and_replaces_none(path, monkeypatch, has_links):
    synced, record, new = [], Record.parse(CLEAN + NEXT), path.with_name("new.txt")
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((os.fstat(file), new.exists())))
    if not has_links:
        monkeypatch.setattr(os, "link", failing(errno.EPERM))
    assert JournalFile(new, record).record is record
    (draft, was_named), (folder, is_named) = synced
    assert (stat.S_IMODE(draft.st_mode), draft.st_size) == (0o600, new.stat().st_size)
    assert (stat.S_ISDIR(folder.st_mode), was_named, is_named) == (True, False, True)

    with pytest.raises(FileExistsError, match=r"table\.txt"):
        JournalFile(path, record)
    assert (path.read_text(), new.read_text()) == (CLEAN, CLEAN + NEXT)
    assert sorted(path.parent.iterdir()) == [new, path]


@pytest.mark.parametrize("good_syncs", [0, 1])
def test_a_file_that_cannot_be_started_leaves_nothing(tmp_path, monkeypatch, good_syncs):
    syncs = iter([*[os.fsync] * good_syncs, failing(errno.EIO)])
    monkeypatch.setattr(os, "fsync", lambda file: next(syncs)(file))
    with pytest.raises(OSError, match="Input/output"):
        JournalFile(tmp_path / "new.txt", Record.parse(CLEAN))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["clean", "utf-16"])
def test_a_full_disk_leaves_no_gap(path, name):
    data, kept = FILES[name]
    path.write_bytes(data)
    journal, limits = JournalFile(path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(kept) + 9, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            bid(journal)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], data)
    bid(journal, seat=1)
    assert path.read_text() == kept + NEXT + "6. player 1: bid 9;\n"


def test_steps_whose_sync_failed_can_be_given_up(path, monkeypatch):
    journal = JournalFile(path)
    journal.save()
    before = copy.deepcopy(journal.record)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", failing(errno.EIO))
        with pytest.raises(OSError, match="Input/output"):
            bid(journal, seat=1)
    assert path.read_text() == CLEAN
    journal.record = copy.deepcopy(before)
    bid(journal)
    assert path.read_text() == CLEAN + NEXT

    journal.record = before
    with pytest.raises(tablerules.BadArgumentError, match="does not continue"):
        journal.save()


@pytest.mark.parametrize("name", ["clean", "torn step", "utf-16"])
def test_of_many_openers_one_saves_and_the_rest_are_refused(path, name):
    def attempt(card):
        try:
            bid(journals[card], card=card)
        except OSError as error:
            return str(error)

    data, kept = FILES[name]
    path.write_bytes(data)
    journals = {card: JournalFile(path) for card in range(2, 10)}
    reader = JournalFile(path)
    with ThreadPoolExecutor() as pool:
        refusals = dict(zip(journals, pool.map(attempt, journals), strict=True))
    [winner] = (card for card, refusal in refusals.items() if refusal is None)
    assert all("someone else has changed" in each for each in refusals.values() if each)
    reader.save()
    reader.save()
    assert path.read_text() == f"{kept}5. player 0: bid {winner};\n"


@pytest.mark.parametrize("name", ["clean", "utf-16"])
def test_a_symbolic_link_stays_one(path, name):
    data, kept = FILES[name]
    path.write_bytes(data)
    (link := path.with_name("link.txt")).symlink_to(path)
    bid(JournalFile(link))
    assert (link.is_symlink(), path.read_text()) == (True, kept + NEXT)


def test_a_deleted_file_is_an_error_and_a_failed_block_saves_nothing(path):
    def bid_twice():
        with JournalFile(path) as journal:
            for _ in range(2):
                journal.record.append("bid 9", 0)

    with pytest.raises(tablerules.IllegalMoveError):
        bid_twice()
    assert path.read_text() == CLEAN
    journal = JournalFile(path)
    path.unlink()
    with pytest.raises(FileNotFoundError):
        bid(journal)


def test_the_example_table_resumes_a_file_and_undoes_only_a_seats_own_unseen_bid(path):
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples/python/server.py"))
    path.write_bytes(FILES["crlf"][0])
    table = example["Table"](path, tablerules.load("goofspiel"))
    assert not table.undo(0)
    table.move(0, "bid 9", ticket=1)
    assert (table.undo(1), table.undo(0)) == (False, True)
    assert Record.parse(path.read_bytes()).journal().endswith("\n6. undo to step 4;\n")

    table = example["Table"](path.with_name("three.txt"), tablerules.load("goofspiel", players=3))
    for seat in (0, 1):
        table.move(seat, "bid 9", ticket=0)
    assert (table.undo(0), table.undo(1), table.undo(0)) == (False, True, True)
