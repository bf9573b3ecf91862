"""The operator's panel: how much the kiosk is used, and the way to everything else."""

from game import __version__
from game.core.text import number, tr
from game.storage.kiosk.cabinet import export, export_folder
from game.storage.text import FileError, printable
from game.ui.kit.frame import Frame
from game.ui.kit.layout import Column, Row
from game.ui.kit.theme import CORAL, SMALL
from game.ui.kit.widgets.buttons import Button, Buttons
from game.ui.kit.widgets.controls import Segmented
from game.ui.kit.widgets.page import page
from game.ui.kit.widgets.text import Paragraph
from game.ui.scenes.common.actions import more_button
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.kiosk.context import KioskContext
from game.ui.scenes.kiosk.log import LOG_NAME, log
from game.ui.scenes.kiosk.operator.panel_settings import PanelSettings
from game.ui.scenes.kiosk.operator.score_removal import ScoreRemoval
from game.ui.scenes.kiosk.operator.touch_test import TouchTest
from game.ui.scenes.kiosk.operator.usage_report import PERIODS, UsageReport, period_name
from game.ui.scenes.scene import Scene


class Panel(Scene):
    app: KioskContext
    _period = 7

    def resumed(self) -> None:
        """The figures are read only now, when a game that the PIN cut short has been counted."""
        self._show(self._period)

    def _show(self, period: int) -> None:
        store, self._period = self.app.store, period
        self._report = UsageReport(store.usage.hours(), store.today(), period)

    def back(self) -> None:
        self.app.attract()

    def _change_settings(self) -> None:
        self.app.stack.push(PanelSettings(self.app))

    def _export(self) -> None:
        app, store = self.app, self.app.store
        folder = export_folder(app.config.export_folder, store.folder)
        try:
            if not store.is_whole:
                raise FileError(store.off_disk)
            file = export(app.cabinet, store.usage.hours(), folder, store.today())
        except FileError as error:
            app.stack.push(Dialog(app, tr("Not saved"), str(error)))
        else:
            log.info("The operator exported %s", printable(file))
            words = tr("{file}\nin {folder}", file=file.name, folder=printable(folder))
            app.stack.push(Dialog(app, tr("Saved"), words))

    def _exit(self) -> None:
        def stop() -> None:
            log.info("The operator chose Exit")
            self.app.running = False

        words = tr("The kiosk stays off until it is started again, or the machine restarts.")
        leave = Button("exit", tr("Exit"), stop, "power", CORAL)
        self.app.stack.push(Dialog(self.app, tr("Exit?"), words, [leave], tr("Cancel")))

    def _health(self) -> tuple[str, bool]:
        """A line about the kiosk, and whether all is well."""
        app = self.app
        if trouble := app.recovery.trouble or app.store.off_disk or next(iter(app.look.faults), ""):
            return trouble, False
        days, hours = divmod(int(app.clock.seconds // 3600), 24)
        running = tr("running {days} d {hours} h", days=days, hours=hours)
        errors = tr("no errors")
        if app.recovery.errors:
            errors = tr(
                "errors: {errors}, see {log}", errors=number(app.recovery.errors), log=LOG_NAME
            )
        return " · ".join((f"Long Odds {__version__}", running, errors)), not app.recovery.errors

    def draw(self, frame: Frame) -> None:
        app = self.app
        buttons = [
            Button("sound and games", tr("Sound and games"), self._change_settings, "settings"),
            Button("export csv", tr("Export CSV"), self._export, "share"),
            Button("scores", tr("Scores"), lambda: app.stack.push(ScoreRemoval(app)), "trophy"),
            Button(
                "touch test", tr("Touch test"), lambda: app.stack.push(TouchTest(app)), "expand"
            ),
            Button("exit", tr("Exit"), self._exit, "power", CORAL),
        ]
        buttons[3:] = [more_button(app, frame, buttons[3:])]
        room = page(frame, tr("Operator"), self.back)
        names = {period: period_name(period) for period in PERIODS}
        line, (words, well) = Column if frame.portrait else Row, self._health()
        Column(
            line(Segmented("period", names, self._period, self._show), self._report.figures()),
            self._report.charts(frame),
            Paragraph(f"{app.cabinet} · {words}", SMALL, frame.theme.muted if well else CORAL),
            Buttons(buttons, 2 if frame.portrait else len(buttons)),
        ).draw(frame, room)
