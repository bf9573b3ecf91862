"""The player's preferences."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from game.core.text import phrase, tr
from game.storage.settings import ANIMATION_SPEEDS, INTERFACE_SIZES
from game.ui import routes
from game.ui.kit.frame import Frame
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.layout import Column, Padded, Part, Row, Scrolled
from game.ui.kit.theme import GOLD, SMALL, THEMES
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.controls import Segmented, Slider, Switch, labelled
from game.ui.kit.widgets.page import page
from game.ui.kit.widgets.text import Title
from game.ui.scenes.common.language_chooser import language_button
from game.ui.scenes.scene import Context, Scene

T = TypeVar("T")

_SAMPLE_MUSIC = "vale"
_SPEEDS = dict(
    zip(
        ANIMATION_SPEEDS,
        (phrase("Slow"), phrase("Usual"), phrase("Quick"), phrase("Fast")),
        strict=True,
    )
)
_SIZES = dict(
    zip(
        INTERFACE_SIZES,
        (phrase("Auto"), phrase("Small"), phrase("Medium"), phrase("Large")),
        strict=True,
    )
)
_SWITCHES = {
    "reduced_motion": (
        phrase("Reduced motion"),
        phrase("Cards jump into place, and nothing sparkles."),
    ),
    "large_print": (phrase("Large print"), phrase("Bigger ranks and text.")),
    "four_colour": (phrase("Four-colour deck"), phrase("Blue diamonds and green clubs.")),
    "left_handed": (phrase("Left-handed"), phrase("Puts the stock and main buttons on the left.")),
    "hide_score": (phrase("Hide score and clock"), phrase("They are still kept.")),
    "auto_draw": (
        phrase("Auto-draw"),
        phrase("Turns the next card as soon as your hand is empty."),
    ),
    "auto_finish": (phrase("Auto-finish"), phrase("Plays the rest once the win is certain.")),
    "coach": (phrase("Coach"), phrase("Tags the plan, and warns of blunders. Assisted.")),
    "chance_meter": (phrase("Chance meter"), phrase("Shows your odds as you play. Assisted.")),
}


class SettingsPage(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._scroll = Scroll()
        self._sample: str | None = None  # Played once its volume is touched, to set it by.

    def _set_volume(self, volume: float) -> None:
        self.app.preferences.change(volume=volume)
        self.app.sound("place")
        self.focus.id = "volume"  # The keys carry on from the pointer.

    def _set_music(self, volume: float) -> None:
        self.app.preferences.change(music_volume=volume)
        self._sample, self.focus.id = _SAMPLE_MUSIC, "music"

    def _choice(self, label: str, field: str, phrases: Mapping[T, str]) -> Part:
        def choose(value: T) -> None:
            self.app.preferences.change(**{field: value})

        labels = {value: tr(words) for value, words in phrases.items()}
        chosen = getattr(self.app.settings, field)
        return labelled(label, Segmented(field, labels, chosen, choose, title=label))

    def _switch(self, field: str) -> Part:
        on, (label, note) = getattr(self.app.settings, field), _SWITCHES[field]
        flip = partial(self.app.preferences.change, **{field: not on})
        return Switch(field.replace("_", " "), tr(label), on, flip, tr(note))

    def _groups(self) -> dict[str, list[Part | None]]:
        app, settings, switch = self.app, self.app.settings, self._switch
        themes = {name: theme.title for name, theme in THEMES.items()}
        # Translators: the size of buttons and text. Keep it short.
        size = self._choice(tr("Interface"), "interface_size", _SIZES)
        volume = Slider("volume", tr("Volume"), settings.volume, self._set_volume)
        music = Slider("music", tr("Music"), settings.music_volume, self._set_music)
        return {
            # Translators: this and the next three are headings in Settings.
            tr("Screen"): [
                self._choice(tr("Theme"), "theme", themes),
                None if app.venue.big_targets else size,
                *map(switch, ("large_print", "four_colour")),
            ],
            tr("Advice"): [switch("coach"), switch("chance_meter")],
            tr("Sound and motion"): [
                *(labelled(slider.label, slider) for slider in (volume, music)),
                self._choice(tr("Motion"), "animation_speed", _SPEEDS),
                switch("reduced_motion"),
            ],
            tr("At the table"): [
                *map(switch, ("auto_draw", "auto_finish", "left_handed", "hide_score"))
            ],
        }

    def draw(self, frame: Frame) -> None:
        backup = Button("backup", tr("Backup"), self.app.link(routes.Backups()), "shield")
        language = language_button(self.app.link(routes.Languages()))
        tools = [tool for tool in (language, backup) if tool.action]
        room = page(frame, tr("Settings"), self.back, tools, 620 if frame.portrait else 1120)
        groups = [
            Column(Padded(Title(name, SMALL, GOLD, "left"), (4, 3)), *rows, gap=5)
            for name, rows in self._groups().items()
        ]
        gap = 24 if frame.roomy else 12
        halves = Column(*groups[:2], gap=gap), Column(*groups[2:], gap=gap)
        content = (Column if frame.portrait else Row)(*halves, gap=gap)
        Scrolled(Column(content, place="middle"), self._scroll).draw(frame, room)
        frame.default, frame.music = f"theme {self.app.settings.theme}", self._sample
