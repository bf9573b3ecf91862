"""Exporting as a worker's job, which the window can name without loading the encoders."""

from collections.abc import Iterator

from game.ui.film_order import Order


def export_film(order: Order) -> Iterator[float]:
    from game.hosts.desktop.film.export import export

    return export(order)
