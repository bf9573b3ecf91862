"""Shaping, order, line breaks, mirroring and typing."""

import unicodedata

import pygame
import pytest
from bidi import get_display
from hypothesis import given, settings, strategies

from game.core.languages import LANGUAGES
from game.hosts.desktop.painting.fonts import measure
from game.ui import routes
from game.ui.kit.art import direction, lettering
from game.ui.kit.art.runs import Typesetter, runs
from game.ui.kit.art.typefaces import FONTS
from game.ui.kit.glyphs import undrawable
from game.ui.kit.input.events import Reached
from game.ui.kit.pictures import Face, Font

PILE, WANTS, TOTAL = "الكومة", "تريد", "المجموع"


def setter(code, spare=""):
    return Typesetter(measure, LANGUAGES[code], spare)


def seen(text, code):
    """Its words from left to right."""
    words = []
    for run, font in runs(setter(code), text, Face.BODY):
        words += reversed(run.split()) if font.right_to_left else run.split()
    return words


@pytest.mark.parametrize(
    ("code", "text", "order"),
    [
        ("ar", f"{PILE} 2 {WANTS} 10♥", ["10", "♥", WANTS, "2", PILE]),
        ("ar", f"{TOTAL} 12 − 3 = 9", ["12", "−", "3", "=", "9", TOTAL]),
        ("ar", f"{WANTS} A, 3, 5", ["A,", "3,", "5", WANTS]),
        ("ar", f"{PILE} 2: +7", ["+7", ":", "2", PILE]),
        ("ar", "3 × 4", ["3", "×", "4"]),
        ("en", f"Delete {PILE} {TOTAL} now", ["Delete", TOTAL, PILE, "now"]),
        ("en", f"{PILE} 7", ["7", PILE]),
    ],
)
def test_arabic_reads_leftwards_while_cards_and_sums_keep_their_order(code, text, order):
    assert seen(text, code) == order


@pytest.mark.parametrize("code", ["ar", "en"])
@pytest.mark.parametrize("word", ["بدّل", "تُحسب", "مُعَلِّم", "شكرًا", "می\u200cشود"])
def test_a_vowel_mark_or_joiner_stays_with_its_letter(code, word):
    assert seen(f"{word} 7 {PILE}", code) == [PILE, "7", unicodedata.normalize("NFC", word)]


@settings(max_examples=500)
@given(strategies.text("بتשa12٣ ,+%!", max_size=12))
def test_a_line_has_the_order_that_another_implementation_gives(text):
    stretches = direction.stretches(text, leftwards=False)
    shown = "".join(words[::-1] if backwards else words for words, backwards in stretches)
    assert shown == get_display(text, base_dir="L")


def test_arabic_letters_join():
    word, width = "سسسس", lambda text: lettering.width(setter("ar"), text, Face.BODY, 40)
    assert width(word) < 0.85 * len(word) * width(word[0])


def test_japanese_wraps_between_letters_but_never_before_a_stop_or_a_small_kana():
    text = "カードを引いて、台札に置きます。ちょっと待って「ヒント」を見ましょう。"
    for room in range(80, 200, 7):
        lines = lettering.wrap(setter("ja"), text, Face.BODY, 20, room)
        assert "".join(lines) == text
        assert not any(line[0] in "、。」ょっー" or line[-1] == "「" for line in lines)
        assert max(lettering.width(setter("ja"), line, Face.BODY, 20) for line in lines) <= room


def test_japanese_keeps_a_word_whole_if_the_line_has_room_for_it():
    words = ["カードを", "引いて、", "台札に", "置きます。", "ヒントを", "見ましょう。"]
    for room in range(130, 300, 7):
        lines = lettering.wrap(setter("ja"), "".join(words), Face.BODY, 20, room)
        assert len(lines) > 1 and all(any(word in line for line in lines) for word in words)


@pytest.mark.parametrize("name", ["By 1s", "Passo 1", "По 4", "سلم +2", "the 6 (+2)"])
def test_a_name_keeps_its_number(name):
    text = f"one two three {name} four five six {name}."
    for room in range(100, 400, 9):
        lines = lettering.wrap(setter("en"), text, Face.BODY, 20, room)
        assert sum(line.count(name) for line in lines) == 2


def test_a_name_too_wide_for_a_line_parts_at_its_space():
    room = lettering.width(setter("en"), "Foundation", Face.BODY, 20)
    assert lettering.wrap(setter("en"), "Foundation 12", Face.BODY, 20, room) == (
        "Foundation",
        "12",
    )


def test_no_word_is_left_alone_on_the_last_line():
    text = "On that ladder the nine waits for the seven, which lies under it."
    room = lettering.width(setter("en"), text, Face.BODY, 20) - 1
    first, second = lettering.wrap(setter("en"), text, Face.BODY, 20, room)
    assert f"{first} {second}" == text
    assert abs(len(first) - len(second)) < 15


def test_a_no_break_space_holds():
    lines = lettering.wrap(setter("fr"), "Vous gagnez 95\xa0% !", Face.BODY, 20, 45)
    assert any("95\xa0%" in line for line in lines)


@pytest.mark.parametrize(
    ("code", "text", "family"),
    [
        ("ja", "骨直", "NotoSansJP"),
        ("zh_Hans", "骨直", "NotoSansSC"),
        ("en", "骨の館", "NotoSansJP"),
        ("ja", "门们", "NotoSansSC"),
    ],
)
def test_shared_ideographs_take_the_language_s_own_forms(code, text, family):
    [run] = runs(setter(code), text, Face.BODY)
    assert run.font.file.startswith(family)


def test_names_in_six_scripts_need_no_font_and_others_take_the_kiosk_s():
    assert undrawable("Łódź Việt Μουσείο Музей Ґанок متحف 渡邊美術館 故宫博物院 臺灣") == []
    spare = str(FONTS / "Bungee.ttf")
    fonts = [run.font for run in runs(setter("en", spare), "A ไทย", Face.BODY)]
    assert fonts == [Font(Face.BODY.value), Font(spare)]


@pytest.fixture
def arabic(driver, translate):
    translate("ar")
    driver.app.preferences.change(language="ar")
    return driver


def test_a_menu_is_mirrored_with_its_pointer_and_arrows(arabic):
    arabic.tap("settings")
    assert arabic.target("back").box.x > 700
    slider = arabic.target("volume").box
    arabic.tap((slider.right - 8, slider.cy))
    assert arabic.app.settings.volume == 0
    arabic.app.handle(Reached("volume"))
    arabic.press("left")
    assert arabic.app.settings.volume == 0.1


def test_a_table_is_not_mirrored(driver, translate):
    translate("ar")
    driver.app.open(
        routes.NewGame(driver.app.preferences.usual_rules("calculation"), offer_lesson=False)
    )
    driver.settle()
    before = {target.id: target.box for target in driver.app.screen.frame.targets}
    driver.app.preferences.change(language="ar")
    assert {target.id: target.box for target in driver.app.screen.frame.targets} == before


def test_a_name_is_typed_by_dead_key_and_input_method(driver):
    driver.tap("lab", "boss_multiplier more", "keep")
    driver.press("z")
    driver.send(pygame.Event(pygame.TEXTINPUT, text="é"))
    driver.send(pygame.Event(pygame.TEXTEDITING, text="しろ", start=2, length=0))
    assert "zéしろ" in driver.words
    driver.press("return")  # It is the input method's.
    driver.send(pygame.Event(pygame.TEXTINPUT, text="城"))
    driver.press("return")
    assert [rules.house_name for rules in driver.app.store.shelf.all()] == ["Zé城"]
    assert driver.app.screen.frame.entry is None
