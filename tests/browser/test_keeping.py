import shutil

import pytest

from game.storage.store import Store
from tests.storage.playing import SAMPLES, dealt
from tools.playing.web import PHONE, Server, Visitor, link_to
from tools.web import site

REFUSE = """
IDBFactory.prototype.open = () => { throw new DOMException("No storage here.", "SecurityError"); };
"""


def backed_up(player, folder):
    """Save everything on screen, and load the file into a desktop's store."""
    player.tap("more", "settings", "backup")
    with player.page.expect_download() as download:
        player.tap("save backup")
    store = Store.open(folder)
    store.load_backup(download.value.path())
    return store


def test_two_tabs_play_at_once_and_a_closed_tab_loses_nothing(visit, data_dir):
    first, second = (visit(link_to(dealt(number=n), challenge=True)) for n in (5, 6))
    first.tap("just play", "stock")
    second.tap("just play", "stock")
    for name in ("w1", "stock"):
        first.touch(name)
        second.touch(name)
    first.touch("w2")
    first.page.close()
    second.page.go_back()
    with backed_up(second, data_dir) as store:
        games = {game.deal.number: game.moves for game in store.library}
        assert (games, store.library.count()) == ({5: 4, 6: 3}, 2)


def test_with_storage_refused_it_says_so_and_files_still_carry_everything(visit, phone, data_dir):
    phone.add_init_script(REFUSE)
    player = visit()
    player.reads("not keeping your games")
    player.tap("more", "settings", "backup")
    with player.page.expect_file_chooser() as chooser:
        player.tap("load backup")
    chooser.value.set_files(SAMPLES / "backup-v1.oddsbackup")
    player.reads("4 games")
    player.tap("dismiss", "back")
    player.follow(link_to(dealt(number=9), challenge=True))
    player.tap("just play", "stock")
    player.page.go_back()
    with backed_up(player, data_dir) as store:
        assert store.library.count() == 5


def test_an_update_fetches_only_what_is_new_and_keeps_the_games(
    browser, server, tmp_path, monkeypatch
):
    shutil.copytree(server.folder, tmp_path, dirs_exist_ok=True)
    with Server(tmp_path) as server, browser.new_context(**PHONE) as context:
        player = Visitor(context, server.address + link_to(dealt(), challenge=True))
        player.wait_until_kept()
        player.tap("just play", "stock")
        monkeypatch.setattr(site, "TITLE", "Longer Odds")
        site.build(tmp_path)
        del server.sent[:]
        player.page.evaluate(
            """async () => {
                const workers = navigator.serviceWorker;
                const changed = new Promise(done => workers.oncontrollerchange = done);
                (await workers.ready).update();
                await changed;
            }"""
        )
        player.touch("w1")
        player.reload()
        assert player.page.title() == "Longer Odds"
        player.tap("play calculation")
        player.sees("w1")
        assert player.target("w1").get_attribute("aria-description") != "Empty"
        fetched = {path.name for path in server.sent}
        assert fetched == {"offline.js", "index.html", "manifest.webmanifest"}


def test_a_folder_that_holds_another_site_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(site.BuildError, match="another site"):
        site.build(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
