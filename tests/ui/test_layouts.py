"""Every scene, at every size."""

import pytest

from game.core.cards import Card
from game.solitaires.calculation.rules import Calculation
from game.ui import routes
from game.ui.kit.art.cards import DeckStyle
from game.ui.kit.contrast import contrast, least_contrast
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.theme import CORAL, CREAM, FOUNDATION_COLOURS, GOLD, INK, THEMES
from game.ui.kit.widgets.buttons import Button, Buttons
from game.ui.scenes.scene import Scene
from tools.checks.audit import faults
from tools.checks.drawing import changes_while_drawing
from tools.checks.tour import SIZES, WALKS, tour
from tools.playing.hands import routes_from_focus

# With motion reduced every frame is still, so the audit can see what covers what.
LARGE_PRINT, TOUCH_SCREEN = (
    {"large_print": True, "reduced_motion": True},
    {"interface_size": "large"},
)
CASES = [(size, {}) for size in SIZES[1:]] + [(size, LARGE_PRINT) for size in SIZES[:2]]
CASES.append(((1920, 1080), TOUCH_SCREEN))


def faults_on(walk, size, data_dir, settings):
    found = {}
    for name, driver in tour(walk, size, data_dir, painted=size == SIZES[0], **settings):
        frame = driver.app.screen.frame
        fixed = {target.id for target in frame.targets if not target.pane}
        stranded = fixed - set(routes_from_focus(driver)) if fixed else ()
        found[name] = faults(frame) + [f"arrows cannot reach {name}" for name in stranded]
    assert found
    return {name: faults for name, faults in found.items() if faults}


@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.parametrize(("size", "settings"), CASES, ids=str)
def test_nothing_is_clipped_crowded_small_or_out_of_reach(data_dir, walk, size, settings):
    assert faults_on(walk, size, data_dir, settings) == {}


@pytest.mark.parametrize("walk", WALKS)
def test_drawing_changes_nothing_even_where_a_phone_must_scroll(data_dir, walk):
    with changes_while_drawing() as changed:
        assert faults_on(walk, SIZES[0], data_dir, {}) == {}
    assert changed == set()


def test_a_scene_that_changes_as_it_is_drawn_is_found(driver):
    class Restless(Scene):
        def draw(self, frame):
            self.focus.id, self.drawn = "elsewhere", True

    with changes_while_drawing() as changed:
        driver.app.stack.push(Restless(driver.app))
        driver.send()
    assert changed == {"Restless.focus", "Restless.drawn"}


def test_a_board_whose_selection_changes_as_it_is_drawn_is_found(driver, monkeypatch):
    driver.app.open(routes.NewGame(Calculation(preset="aces"), offer_lesson=False))
    driver.settle()
    board = driver.app.stack.top.board
    monkeypatch.setattr(board, "_warm", lambda *_: setattr(board._choice, "roams", True))
    with changes_while_drawing() as changed:
        driver.app.screen.redraw()
        driver.send()
    assert "Table.board._choice" in changed


def test_the_audit_finds_each_kind_of_fault(driver):
    frame = Frame(driver.app.screen.viewport(), 0, driver.app.settings, driver.app.host.measure)
    frame.text("far too long for its box", Box(0, 0, 30, 20))
    frame.add(Target("small", Role.BUTTON, "A", Box(0, 0, 43, 60)))
    frame.add(Target("over", Role.BUTTON, "A", Box(20, 20, 60, 60)))
    frame.add(Target("away", Role.BUTTON, "A", Box(790, 0, 60, 60)))
    frame.add(Target("mute", Role.BUTTON, "", Box(200, 0, 60, 60)))
    assert len(faults(frame)) == 5


@pytest.mark.parametrize(("gold", "others", "found"), [(1, 3, 0), (2, 0, 1), (1, 4, 1), (0, 4, 1)])
def test_the_audit_allows_one_main_action_and_three_beside_it(driver, gold, others, found):
    frame = driver.app.screen.frame.aside((800, 480))
    buttons = [
        Button(str(n), "Go", print, colour=GOLD if n < gold else None) for n in range(gold + others)
    ]
    quiet = [Button("more", "More", print), Button("back", "Back", print, "back", bare=True)]
    Buttons(buttons + quiet).draw(frame, Box(0, 0, 800, 48))
    assert len(faults(frame)) == found


CARD, WORDS = Box(100, 100, 80, 112), Box(300, 100, 120, 24)
OVERLAYS = {
    "text over text": (lambda f: f.text("Two", WORDS), ["'Two' covers 'One'"]),
    "a dot on a label": (lambda f: f.panel(WORDS.centred(8, 8), CORAL), ["a mark covers 'One'"]),
    "an icon on a rank": (
        lambda f: f.icon("star", Box(106, 106, 14, 14)),
        ["a mark covers the rank 7"],
    ),
    "a card on a rank": (lambda f: f.card(None, CARD.moved(0, 9)), ["a card covers the rank 7"]),
    "a card fanned below a rank": (lambda f: f.card(None, CARD.moved(0, 27)), []),
    "a dot on a pip": (lambda f: f.panel(CARD.centred(8, 8), CORAL), []),
    "a glow": (lambda f: f.glow(WORDS, CORAL), []),
    "a dialog": (lambda f: (f.cover(0.7), f.panel(f.box, INK)), []),
}


@pytest.mark.parametrize(("overlay", "found"), OVERLAYS.values(), ids=OVERLAYS)
def test_the_audit_finds_what_covers_text_or_a_rank(driver, overlay, found):
    frame = driver.app.screen.frame.aside((800, 480))
    frame.card(Card(7, "H"), CARD)
    frame.text("One", WORDS)
    overlay(frame)
    assert faults(frame) == found


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_contrast(theme):
    deck = DeckStyle(theme.card_back, four_colour=True, stark=theme.stark)
    pairs = [(INK, accent) for accent in (*FOUNDATION_COLOURS, CORAL)]
    pairs += [(deck.ink(suit), CREAM) for suit in "CDHS"]
    assert least_contrast(theme) >= 4.5
    assert min(contrast(*pair) for pair in pairs) >= 4.5
