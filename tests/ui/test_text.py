"""All text on screen goes through gettext, and has room to grow."""

import pytest

from game.core.text import tr
from game.ui.kit.geometry import Box
from tools.checks.audit import faults
from tools.checks.pseudo import pseudo_language, untranslated
from tools.checks.tour import SIZES, WALKS, tour


@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.parametrize("size", SIZES[:2], ids=str)
def test_the_tour_in_the_pseudo_language_shows_no_english_and_still_fits(data_dir, walk, size):
    with pseudo_language():
        frames = ((name, driver.app.frame) for name, driver in tour(walk, size, data_dir))
        found = {name: untranslated(frame) + faults(frame) for name, frame in frames}
    assert found
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_the_pseudo_language_is_longer_keeps_fields_and_shows_up_english(driver):
    frame = driver.app.frame.aside((800, 480))
    with pseudo_language():
        assert len(tr("Draw a card, please.")) == 28
        frame.text(tr("Pile {pile} is empty.", pile=2), Box(0, 0, 400, 20))
        frame.text("Missed", Box(0, 30, 400, 20))
    assert " 2 " in frame.labels[0].text
    assert untranslated(frame) == ["not translated: 'Missed'"]
