"""What the kiosk's own scenes may ask of it."""

from typing import Protocol

from game.storage.kiosk.config import KioskConfig
from game.storage.kiosk.panel import PanelChoices
from game.ui.scenes.kiosk.look import Look
from game.ui.scenes.kiosk.visit import Visit
from game.ui.scenes.scene import Context


class KioskContext(Context, Protocol):
    config: KioskConfig
    slides_shown: int
    errors: int
    trouble: str  # The store's last complaint, for the operator.
    look: Look
    choices: PanelChoices
    visit: Visit

    @property
    def attracting(self) -> bool: ...

    @property
    def is_open(self) -> bool: ...

    @property
    def offers_reach(self) -> bool: ...

    def attract(self) -> None:
        """End any visit, forget all that the visitor chose, and begin the attract loop."""

    def next_slide(self) -> None: ...

    def welcome(self) -> None:
        """Begin a visit."""

    def take_up_choices(self) -> None:
        """Offer the games that the panel has chosen."""

    def sign_of_life(self) -> None: ...

    def not_a_visitor(self) -> None:
        """Forget what the present visit chose. Unless it played, it is not counted."""

    def toggle_reach(self) -> None: ...
