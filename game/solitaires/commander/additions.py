"""Commander's place in the menu: the campaign, and the Lab, where house rules open."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.core.text import tr
from game.solitaires.commander.routes import Campaign, Lab
from game.ui.routes import HouseRules, SetUp
from game.ui.scenes.additions import Additions, MenuEntry, Spot
from game.ui.scenes.scene import Context, Scene

if TYPE_CHECKING:
    from game.ui.kit.layout import Part


def _menu(app: Context) -> Iterator[MenuEntry]:
    yield MenuEntry(Spot.FRONT, "campaign", tr("Campaign"), "flag", app.link(Campaign()))
    yield MenuEntry(Spot.MORE, "lab", tr("Lab"), "flask", app.link(Lab()))


def _set_up(app: Context, route: SetUp) -> Scene:
    from game.solitaires.commander.campaign.screens.set_up import Runs

    return Runs.opening(app, route)


def _open_campaign(app: Context, route: Campaign) -> None:
    from game.solitaires.commander.campaign.screens.opening import open_campaign

    open_campaign(app)


def _open_lab(app: Context, route: Lab | HouseRules) -> None:
    from game.solitaires.commander.lab.opening import open_lab

    open_lab(app, route)


def _progress(app: Context) -> "Part":
    from game.solitaires.commander.campaign.screens.progress import progress

    return progress(app)


ADDITIONS = Additions(
    menu=_menu,
    openers={Campaign: _open_campaign, Lab: _open_lab, HouseRules: _open_lab},
    set_up=_set_up,
    progress=_progress,
)
