import pytest

from game.core import text

_HEADER = 'msgid ""\nmsgstr "Language: {code}\\nContent-Type: text/plain; charset=utf-8\\n"\n'


@pytest.fixture
def translate(tmp_path, monkeypatch):
    """Writes a small catalogue, which stands in for the shipped one."""
    monkeypatch.setattr(text, "CATALOGUES", tmp_path)
    text.catalogue.cache_clear()

    def write(code, entries=""):
        (tmp_path / f"{code}.po").write_text(f"{_HEADER.format(code=code)}\n{entries}", "utf-8")

    yield write
    text.catalogue.cache_clear()
