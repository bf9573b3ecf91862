"""What the page says for itself, before Python has started or after it has failed."""

from game.core.text import tr


def page_words() -> dict[str, str]:
    return {
        "loading": tr("Shuffling…"),
        "no_script": tr("This game needs JavaScript."),
        "cannot_start": tr(
            "The game could not start. It needs a recent browser, and a connection the first time."
        ),
        "failed": tr("Something went wrong. Your saved games are safe."),
        "reload": tr("Start again"),
    }
