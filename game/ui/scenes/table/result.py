"""The end of a game: a celebration or a kind word, and what to do next."""

from dataclasses import replace

from game.core.rules import View
from game.core.text import listed, number, tr
from game.storage.codes.contents import Shared
from game.storage.codes.writing import write_link
from game.storage.initials import ALPHABET, LENGTH
from game.ui import routes
from game.ui.boards.board import Stat
from game.ui.boards.heading import caption
from game.ui.boards.screens import guide_of
from game.ui.kit.effects import confetti, fountain
from game.ui.kit.frame import Frame
from game.ui.kit.input.targets import Action
from game.ui.kit.layout import Column, Drawn, Panel, Part, Row, Sized, Square
from game.ui.kit.motion import ease_out
from game.ui.kit.theme import CYAN, GOLD, LARGE, SMALL, Colour
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.controls import Figures
from game.ui.kit.widgets.page import show_sheet
from game.ui.kit.widgets.text import Headline, Paragraph, Said, Text
from game.ui.kit.words import clock
from game.ui.scenes.common.actions import actions, next_player_button
from game.ui.scenes.common.keypad import Keypad
from game.ui.scenes.common.qr_code import draw_qr_code
from game.ui.scenes.common.telling import Telling
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.table import race
from game.ui.scenes.table.again import new_cards, same_cards
from game.ui.scenes.table.companion import Companion, Lead

_WIDTH = 520.0
_QR_SIDE = 280.0


class Result(Scene):
    overlay = True

    def __init__(self, app: Context, companion: Companion[View], undo: Action) -> None:
        super().__init__(app)
        self._match = match = companion.match
        self._companion, self._undo = companion, undo
        self._placing = match.placing()
        self._signed = False
        self._telling = Telling(app, self.jobs, match.session) if match.won else None
        # Where nothing can be copied or saved, a phone can still take the game away.
        takeaway = app.venue.site and not app.venue.offers(routes.Share)
        self._link = write_link(Shared(match.session.record), app.venue.site) if takeaway else ""

    def _take_back(self) -> None:
        self.app.stack.pop()
        self._undo()

    def _sign(self) -> None:
        app = self.app

        def accept(initials: str) -> None:
            self._match.sign(initials, app.venue.blocked_initials)
            app.preferences.change(initials=initials)
            self._signed = True
            self._show_scores()

        note = tr("Up to three letters, for the high-score table.")
        app.stack.push(
            Keypad(app, tr("Your initials"), ALPHABET, LENGTH, accept, note).suggesting(
                app.settings.initials
            )
        )

    def _show_scores(self) -> None:
        session = self._match.session
        self.app.open(routes.Scores(session.rules, session.assisted, self._match.id))

    @property
    def _is_practice(self) -> bool:
        """Where strangers sign their scores, they must be told the way to the clean table."""
        return self._match.session.assisted and not self._match.mode.signs_itself

    def _high_score(self, leads: bool) -> Button:
        placing = self._placing
        if self._signed:
            return Button("sign", tr("High scores"), self._show_scores, "trophy")
        if not (placing and leads):
            label = tr("Sign score")
        elif self._is_practice:
            label = tr("Sign the Assisted table")
        elif placing.all_time:
            label = tr("No. {rank} of all time: sign it", rank=placing.all_time)
        else:
            label = tr("No. {rank} today: sign it", rank=placing.today)
        return Button("sign", label, self._sign if placing else None, "trophy", keys="s")

    def _buttons(self, lead: Button | None) -> list[Button]:
        """The most wanted come first."""
        app, match, link = self.app, self._match, self.app.link
        record, ghost = match.session.record, match.mode.ghost
        earned = bool(self._placing and self._placing.earned and not self._signed)
        # A score that signs itself comes first only if it is the best, and was made with no help.
        best = self._placing and self._placing.all_time == 1 and not match.session.assisted
        leads = earned and bool(not match.mode.signs_itself or (best and not lead))
        sign = self._high_score(leads)
        practice = self._is_practice and not earned
        label = tr("Play for a high score") if practice else tr("New deal")
        new_deal = Button("new deal", label, link(new_cards(app, match)), "cards", keys="n")
        again = tr("Race again") if ghost else tr("Retry")
        retry = Button("retry", again, link(same_cards(match)), "restart", keys=("ctrl+r",))
        own = routes.Share(record, day=match.mode.day, by=app.settings.initials)
        share = Button("share", tr("Share"), link(own), "share", keys=("ctrl+c",))
        menu = Button("menu", tr("Main menu"), app.stack.home, "home", keys="m")
        replay = Button("replay", tr("Replay"), link(routes.Watch([record])), "film")
        reel = routes.Watch([record], by=own.by, highlights=True)
        highlights = film = Button("highlights", tr("Highlights"), link(reel), "spark", keys="h")
        if app.venue.offers(routes.Film):
            film = Button("film", tr("Save film"), link(replace(reel, filmed=True)), "film")
        take_back = self._take_back if match.can_undo else None
        undo = Button("undo", tr("Undo"), take_back, "undo", keys=("z", "ctrl+z", "pad lb"))
        graded = link(routes.Review(record)) if match.engine else None
        review = Button("review", tr("Review"), graded, "chart", keys="v")
        solvable = match.engine and match.mode.studies and not match.won
        solve = link(routes.ShowSolution(record)) if solvable else None
        if ghost and ghost.lead_of(match.session.view, match.elapsed_ms) < (0, 0, 0):
            first = [retry, new_deal]
        else:
            first = [new_deal, film if match.won else review if lead else retry]
        if practice:
            first = [new_deal, sign, retry]
        elif leads:
            first = [sign, first[0]]
        elif earned and not match.session.assisted:
            first = [first[0], sign]
        elif not (match.mode.signs_itself or self._signed):  # Here an unsigned score is lost.
            first.insert(1, sign)
        if lead:  # It gives way only to a high score that would otherwise be lost.
            first.insert(int(leads and not match.mode.signs_itself), lead)
        first.insert(int(not self._signed), next_player_button(app))
        rest = [
            *([share] if match.mode.day else []),
            *([film] if share.action else []),
            menu,
            share,
            *([] if match.won else [undo]),  # Few want a win taken back.
            new_deal,
            retry,
            review,
            replay,
            highlights,
            undo,
            Button("show me how", tr("Show me how"), solve, "hint"),
            Button("see table", tr("See table"), self.back, "search"),
            sign,
        ]
        return list({button.id: button for button in (*first, *rest)}.values())

    def _figures(self, frame: Frame, score: int) -> list[Stat]:
        moves = Stat(tr("Moves"), number(len(self._match.session.moves)))
        if frame.settings.hide_score:
            return [moves]
        time = Stat(tr("Time"), clock(self._match.elapsed_ms))
        return [Stat(tr("Score"), number(score), GOLD), time, moves]

    def _counted_figures(self, frame: Frame) -> Part:
        score = self._match.session.view.score
        share = 1 if frame.settings.hide_score else ease_out(frame.progress(self.opened, 1.1))
        said = listed(f"{stat.label}: {stat.value}" for stat in self._figures(frame, score))
        counted = Figures(self._figures(frame, round(score * share)))
        return Said(Panel(counted, (8, 6), frame.theme.raised), said)

    def _headline(self) -> str:
        match, ghost = self._match, self._match.mode.ghost
        if ghost and ghost.lead_of(match.session.view, match.elapsed_ms) > (0, 0, 0):
            return tr("You beat {name}!", name=race.name_of(ghost))
        if match.won:
            return tr("Deal won") if ghost else tr("You win!")
        return tr("Not this time")

    def _outcome(self, frame: Frame, colour: Colour) -> Part:
        match, session, ghost = self._match, self._match.session, self._match.mode.ghost
        lead = Lead() if ghost else self._companion.lead()
        if ghost:
            ending = race.verdict(match, ghost, frame.settings.hide_score)
        elif self._telling:
            ending = str(story.title) if (story := self._telling.story) else ""
        else:
            ending = guide_of(session.rules).ending(session.view)
        return Column(
            Headline(self._headline(), colour, self.opened),
            Paragraph(lead.words, LARGE) if lead.words else None,
            None if self._link and frame.portrait else lead.picture,
            Column(
                Text(ending, SMALL if lead.words else LARGE),
                Text(caption(session), SMALL, frame.theme.muted),
                gap=0,
            ),
            race.comparison(frame, match, ghost) if ghost else self._counted_figures(frame),
            actions(self.app, frame, self._buttons(lead.action)),
            place="middle",
        )

    def draw(self, frame: Frame) -> None:
        colour = GOLD if self._match.won else CYAN
        if self._match.won:
            fountain(frame, self.opened)
            confetti(frame, self.opened)
        content, width = self._outcome(frame, colour), _WIDTH
        if self._link:
            code = Drawn(draw_qr_code, self._link)
            scan = Text(tr("Scan to take this game home"))
            takeaway = Sized(Column(Square(code), scan, gap=2), w=_QR_SIDE)
            if frame.portrait:
                content = Column(content, takeaway)
            else:
                content, width = Row(content, takeaway, gap=14), _WIDTH + _QR_SIDE + 26
        show_sheet(frame, content, width=width, border=colour)
        frame.bind(("space",), lambda: None)  # A player may still be pressing it for the table.
