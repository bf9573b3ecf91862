"""The table of shared scenes. Each is imported when first wanted, to keep the launch quick."""

from pathlib import Path

from game.engine.engines import ENGINES
from game.ui import routes
from game.ui.boards.screens import SCREENS
from game.ui.scenes.additions import additions
from game.ui.scenes.scene import Context


def import_ahead() -> None:
    """Import what is likely to be wanted soon. It is for a host that can spare a thread."""
    import game.ui.scenes.table.dealing

    for screens in SCREENS.values():
        screens.board()
    for load_engine in ENGINES.values():
        load_engine()
    import game.ui.scenes.learn.course
    import game.ui.scenes.learn.lesson
    import game.ui.scenes.records.daily
    import game.ui.scenes.theatre.library
    import game.ui.scenes.theatre.watching  # noqa: F401


def follow(app: Context, route: routes.Route) -> None:
    match route:
        case routes.SetUp():
            from game.ui.scenes.menu.set_up import set_up

            app.stack.push(set_up(app, route))
        case routes.Help(rules):
            from game.ui.scenes.menu.help import Help

            app.stack.push(Help(app, rules))
        case routes.Settings():
            from game.ui.scenes.menu.settings import SettingsPage

            app.stack.push(SettingsPage(app))
        case routes.Languages():
            from game.ui.scenes.common.language_chooser import LanguageChooser

            app.stack.push(LanguageChooser(app))
        case routes.Backups():
            from game.ui.scenes.menu.backups import offer_backups

            offer_backups(app)
        case (
            routes.NewGame()
            | routes.WarmUp()
            | routes.ChosenDeal()
            | routes.DailyDeal()
            | routes.Retry()
            | routes.Race()
            | routes.PlayFrom()
            | routes.Resume()
            | routes.Introduced()
        ):
            from game.ui.scenes.table.dealing import open_table

            open_table(app, route)
        case routes.Course():
            from game.ui.scenes.learn.course import Course

            app.stack.push(Course(app))
        case routes.Progress():
            from game.ui.scenes.learn.progress import Progress

            app.stack.push(Progress(app))
        case routes.Lesson(stage, then):
            from game.ui.scenes.learn.lesson import teach

            teach(app, stage, then)
        case routes.Daily():
            from game.ui.scenes.records.daily import Daily

            app.stack.push(Daily(app))
        case routes.Scores(rules, assisted, game_id):
            from game.ui.scenes.records.scores import Scores

            app.stack.push(Scores(app, rules, assisted, game_id))
        case routes.Statistics(game, assisted):
            from game.ui.scenes.records.statistics import Statistics

            app.stack.push(Statistics(app, game, assisted))
        case routes.Library():
            from game.ui.scenes.theatre.library import Library

            app.stack.push(Library(app))
        case (
            routes.Watch()
            | routes.Review()
            | routes.WatchEngine()
            | routes.WatchNewDeal()
            | routes.ShowSolution()
        ):
            from game.ui.scenes.theatre.watching import watch

            watch(app, route)
        case routes.Share():
            from game.ui.scenes.theatre.sharing import Share

            app.stack.push(Share(app, route))
        case routes.Film(order):
            from game.ui.scenes.theatre.filming import Exporting

            app.stack.push(Exporting(app, order))
        case routes.OpenFile(path):
            _open_file(app, path)
        case routes.Paste():
            if (text := app.host.paste()) is not None:
                follow(app, routes.OpenText(text))
        case routes.OpenText(text):
            from game.storage.codes.reading import looks_like_code
            from game.storage.house_rules import looks_like_house_rules
            from game.ui.scenes.theatre.opening import open_pasted

            if looks_like_house_rules(text) and not looks_like_code(text):
                follow(app, routes.HouseRules(text))
            else:
                open_pasted(app, text)
        case routes.OpenLink(code):
            from game.ui.scenes.theatre.opening import open_link

            open_link(app, code)
        case routes.FullScreen():
            app.host.toggle_fullscreen()
            app.preferences.change(fullscreen=app.host.fullscreen)
        case routes.Quit():
            app.running = False
        case _:
            openers = {kind: each.openers[kind] for each in additions() for kind in each.openers}
            openers[type(route)](app, route)


def _open_file(app: Context, path: Path) -> None:
    from game.storage.backup_file import is_backup
    from game.ui.scenes.menu.backups import load_backup
    from game.ui.scenes.theatre.opening import open_file

    if app.store.is_at(path) or is_backup(path):
        load_backup(app, path)
    elif path.suffix.lower() == ".toml":
        follow(app, routes.HouseRules(path))
    else:
        open_file(app, path)
