import io
import json

import pytest

from game.cli.engine import LONGEST_REQUEST, answer, answers

START = {"game": "commander", "options": {"level": 1}, "seen": ["KC", "QS"], "moves": []}


def request(**changes):
    return json.dumps(START | changes).encode()


@pytest.mark.parametrize(
    ("line", "error"),
    [
        (b"\n", "not JSON"),
        (b"\xff{}", "not UTF-8"),
        (b"[]", "must be a JSON object"),
        (b"{}", "has no game"),
        (b"[" * 200_000, "nested too deeply"),
        (b"9" * 5000, "too many digits"),
        (request(game="poker"), "unknown game 'poker'"),
        (request(rules=3), "rules must be text, not 3"),
        (request(options=[]), "options must be an object, not a list"),
        (request(options={"level": 9}), "level must be a whole number from 1 to 6"),
        (request(seen="KC QS"), "seen must be a list"),
        (request(seen=["KC", None]), "item 2 of seen must be text"),
        (request(seen=["KC", "XX"]), "'XX' is not a card"),
        (request(seen=["KC", "KC"]), "KC more than once"),
        (request(seen=["KC", "QS", "2D"]), "seen lists 3 cards, but the moves turn 2"),
        (request(moves=["advance"]), "seen lists 2 cards, but the moves turn more"),
        (request(moves=["advance", "fight", "swap QS 2D"]), "the moves turn more"),
        (request(moves=["keep"]), "move 1 ('keep') is refused: Advance"),
        (request(moves=["hint"]), "without undo, redo or hint"),
        (b'{"game": "calculation", "seen": ["AS"], "moves": ["draw"]}', "start the foundations"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_gets_an_error_that_names_the_cause(line, error):
    assert error in answer(line)["error"]


def test_a_request_may_be_written_as_people_and_windows_write_it():
    typed = (
        '\ufeff{"game": "Commander", "options": {"level": "1"}, "seen": ["k♣", "q s"], "x": 1}\r\n'
    )
    assert answer(typed.encode()) == answer(request())
    assert answer(request())["move"] == "advance"


@pytest.mark.parametrize("length", [LONGEST_REQUEST, 2 * LONGEST_REQUEST + 1, 2_500_000])
def test_an_overlong_line_gets_one_answer_and_the_next_is_read_whole(length):
    first, second = map(json.loads, answers(io.BytesIO(b"x" * length + b"\n" + request())))
    assert "longer than" in first["error"]
    assert second["move"] == "advance"


def test_sieges_hidden_card_joins_seen_after_its_fight():
    assert answer(request(rules="siege", moves=["advance"]))["move"].startswith("fight")
    seen = ["KC", "QS", "2D"]
    assert "error" in answer(request(rules="siege", seen=seen, moves=["advance"]))
    assert answer(request(rules="siege", seen=seen, moves=["advance", "fight"]))["move"] == "keep"
