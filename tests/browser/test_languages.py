"""A browser gets its own language and no other, can change it, and can type in any."""

import pytest

from tools.benchmarks.browser import bytes_before_menu
from tools.playing.web import PHONE, Visitor


def _catalogues(server):
    return {path.name.split("-")[0] for path in server.sent if path.suffix == ".po"}


@pytest.mark.parametrize(("locale", "code"), [("ja", "ja"), ("ar-EG", "ar")])
def test_it_starts_in_the_browser_s_language_and_fetches_no_other(browser, server, locale, code):
    server.sent.clear()
    with browser.new_context(**PHONE, locale=locale) as context:
        visitor = Visitor(context, server.site)
        assert bytes_before_menu(visitor.page, server.folder) < 9_000_000
        assert visitor.page.evaluate("document.documentElement.lang") == code
        visitor.tap("set up calculation")
        visitor.sees("custom")
        visitor.wait_until_kept()
        assert _catalogues(server) == {code} and not visitor.errors
        assert not any(path.name.startswith("NotoSansJP-Bold") for path in server.sent)


def test_a_chosen_language_lasts_with_no_connection(phone, visit):
    visitor = visit()
    visitor.wait_until_kept()
    visitor.tap("more", "settings", "language", "language ru")
    visitor.page.wait_for_function("() => document.documentElement.lang === 'ru'")
    kept = """async () => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).some(({ url }) => url.endsWith(".po"));
    }"""
    visitor.page.wait_for_timeout(1500)  # For the service worker to fetch it too.
    assert visitor.page.evaluate(kept)
    visitor.tap("back")
    phone.set_offline(True)
    visitor.reload()
    visitor.tap("more", "settings")
    visitor.sees("language")
    assert visitor.page.evaluate("document.documentElement.lang") == "ru"


def test_a_name_is_typed_with_an_input_method(phone, visit):
    visitor = visit()
    visitor.tap("more", "lab", "keep")
    visitor.sees("key A")
    visitor.page.keyboard.type("Zo")
    method = phone.new_cdp_session(visitor.page)
    method.send("Input.imeSetComposition", {"text": "しろ", "selectionStart": 2, "selectionEnd": 2})
    visitor.reads("Zoしろ")
    method.send("Input.insertText", {"text": "城"})
    visitor.reads("Zo城")
    visitor.tap("done")
    visitor.reads("Zo城 is kept")
