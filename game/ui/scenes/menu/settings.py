"""The player's preferences."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from game.core.text import phrase, tr
from game.storage.settings import ANIMATION_SPEEDS, INTERFACE_SIZES
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.theme import THEMES
from game.ui.kit.widgets.buttons import GAP, Button
from game.ui.kit.widgets.controls import segmented, slider, switch
from game.ui.kit.widgets.page import page
from game.ui.scenes import routes
from game.ui.scenes.common.language_chooser import language_button
from game.ui.scenes.scene import Context, Scene

T = TypeVar("T")

_ROW = 52.0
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
        self.app.change_settings(volume=volume)
        self.app.sound("place")

    def _set_music(self, volume: float) -> None:
        self.app.change_settings(music_volume=volume)
        self._sample = _SAMPLE_MUSIC

    def _rows(self, frame: Frame) -> list[Callable[[Box], object]]:
        app, settings = self.app, self.app.settings

        def labelled(label: str, box: Box) -> Box:
            frame.panel(box)
            words, control = box.cut_left(max(86, box.w * 0.22))
            frame.text(label, words.inset(12, 4), 18, align="left")
            return control

        def choice(label: str, field: str, phrases: Mapping[T, str], chosen: T, box: Box) -> None:
            def choose(value: T) -> None:
                app.change_settings(**{field: value})

            labels = {value: tr(words) for value, words in phrases.items()}
            segmented(
                frame,
                labelled(label, box),
                field,
                labels,
                chosen,
                choose,
                framed=False,
                title=label,
            )

        def volume(
            label: str, id_: str, value: float, change: Callable[[float], None], box: Box
        ) -> None:
            slider(frame, labelled(label, box), id_, label, value, change)

        def toggle(field: str, box: Box) -> None:
            on, (label, note) = getattr(settings, field), _SWITCHES[field]
            flip = partial(app.change_settings, **{field: not on})
            switch(frame, box, field.replace("_", " "), tr(label), on, flip, tr(note))

        themes = {name: theme.title for name, theme in THEMES.items()}
        rows: list[Callable[[Box], object]] = [
            partial(volume, tr("Volume"), "volume", settings.volume, self._set_volume),
            partial(volume, tr("Music"), "music", settings.music_volume, self._set_music),
            partial(choice, tr("Theme"), "theme", themes, settings.theme),
            partial(choice, tr("Motion"), "animation_speed", _SPEEDS, settings.animation_speed),
            *(partial(toggle, field) for field in _SWITCHES),
        ]
        if not app.venue.big_targets:
            size = tr("Interface"), "interface_size", _SIZES, settings.interface_size
            rows.insert(4, partial(choice, *size))
        if flip := app.link(routes.FullScreen()):
            on = app.host.fullscreen
            rows.append(
                lambda box: switch(frame, box, "full screen", tr("Full screen"), on, flip, "F11")
            )
        return rows

    def draw(self, frame: Frame) -> None:
        backup = Button("backup", tr("Backup"), self.app.link(routes.Backups()), "shield")
        language = language_button(self.app.link(routes.Languages()))
        tools = [tool for tool in (language, backup) if tool.action]
        room = page(frame, tr("Settings"), self.back, tools)
        rows = self._rows(frame)
        columns = 1 if frame.portrait else 2
        lines = -(-len(rows) // columns)
        length = max(lines * (_ROW + GAP) - GAP - 6, min(room.h, lines * 72))
        with frame.scrolling(self._scroll, room, length) as content:
            for row, cell in zip(rows, content.grid(columns, lines, GAP), strict=False):
                row(cell)
        frame.default, frame.music = "volume", self._sample
