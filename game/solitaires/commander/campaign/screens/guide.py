"""The campaign's help pages and menu tile. It needs no lessons: the board gives each rule."""

from collections.abc import Iterable
from functools import partial

from game.core.rules import Status
from game.core.text import phrase, tr
from game.solitaires.commander.campaign.engine.thumb import WORTH_A_RECRUIT, WORTH_A_TACTIC
from game.solitaires.commander.campaign.rules import moves
from game.solitaires.commander.campaign.rules.content.commanders import COMMANDERS
from game.solitaires.commander.campaign.rules.content.regions import AMBUSH
from game.solitaires.commander.campaign.rules.traits import Edition, Region, Trait
from game.solitaires.commander.campaign.rules.view import CampaignView
from game.solitaires.commander.campaign.screens import moments
from game.solitaires.commander.campaign.screens.art import draw_trait
from game.solitaires.commander.campaign.screens.wording import boss_name
from game.solitaires.commander.campaign.words.names import name_of
from game.solitaires.commander.encounter_map.art import boss_of, draw_emblem
from game.ui.boards.guide import Guide, Page, Topic
from game.ui.boards.in_brief import BACK, Illustration
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.mirroring import left_to_right
from game.ui.kit.theme import PINK

_PICTURES = (
    Illustration(
        phrase("Pick a road"),
        phrase("At each fork, fight one group. The other's leader joins the boss."),
        (("4C", phrase("Hill")), "forward", ("QS", phrase("Spring"))),
    ),
    Illustration(
        phrase("Fight"),
        phrase("The greater total wins. A lost fight costs a heart."),
        (("KS", phrase("You")), "swords", (BACK, phrase("Enemy"))),
    ),
    Illustration(
        phrase("Grow stronger"),
        phrase("Recruit a beaten enemy, or keep it as a tactic."),
        (("QH", phrase("Ally")), "swap", ("5S", phrase("Snare"))),
    ),
)


def _topics(traits: Iterable[Trait]) -> tuple[Topic, ...]:
    return tuple(Topic(it.name, it.rule, it.figures, partial(draw_trait, it)) for it in traits)


def _rules(edition: Edition) -> tuple[Topic, ...]:
    aim = phrase("Beat the boss of each region before your hearts run out.")
    fight = phrase(
        "A card is worth its rank, and twice that in your commander's suit. The greater total "
        "wins. If yours is not greater, you lose a heart."
    )
    wager = phrase(
        "One enemy stays face down until you fight, and counts ×{amount}. The odds count every "
        "card that it could be. A tactic betters them, once."
    )
    forks = phrase(
        "Each road has a place and a leader. You fight one leader and its hidden followers. "
        "The other leader becomes one of the boss's guards."
    )
    prizes = phrase(
        "After a win, recruit a beaten enemy, or keep one as a tactic to play once. Its suit "
        "says which tactic. Each beaten boss makes room for one more ally."
    )
    bosses = phrase(
        "The map shows the boss's total and its twist from the start. If you lose to it, its "
        "strongest guard falls and you try again."
    )
    score = phrase(
        "A win scores {fight} × level × region, and {margin} for each point of margin. The "
        "last boss adds {win} for each level, and {heart} more for each heart left."
    )
    daring = phrase("A win also scores {daring} for each point of the odds against it.")
    points = {
        "fight": moves.FIGHT_POINTS,
        "margin": edition.margin_points,
        "win": moves.WIN_POINTS,
        "heart": moves.HEART_POINTS,
        "daring": edition.daring_points,
    }
    return (
        Topic(phrase("The aim"), aim),
        Topic(phrase("A fight"), fight),
        *[Topic(phrase("The wager"), wager, AMBUSH.figures)] * edition.wagers,
        Topic(phrase("Forks"), forks),
        Topic(phrase("Prizes"), prizes),
        Topic(phrase("Bosses"), bosses),
        Topic(phrase("Score"), score, points, more=daring if edition.daring_points else ""),
        *_topics(edition.tactics.values()),
    )


_TIPS = (
    Topic(phrase("Banners"), phrase("Raise the banner that adds most to your count now.")),
    Topic(
        phrase("Forks"), phrase("Go to the Shrine when you can. Otherwise take the better odds.")
    ),
    Topic(
        phrase("Tactics"),
        phrase(
            "Play one if it adds {points} points to your odds, or any at all on your last heart."
        ),
        {"points": WORTH_A_TACTIC},
    ),
    Topic(
        phrase("Prizes"),
        phrase("Recruit a card that adds {points} or more to your count. Otherwise keep a tactic."),
        {"points": WORTH_A_RECRUIT},
    ),
    Topic(
        phrase("Combinations"),
        phrase("What is added to a card is multiplied afterwards. Try the Mouse with the Ant."),
    ),
)
_CONTROLS = (
    Topic(
        phrase("Choose, then confirm"),
        phrase("Tap a banner, a road or a tactic to see what it does. The gold button does it."),
    ),
    Topic(
        phrase("Prizes"),
        phrase("Tap a beaten enemy, or drag it onto your party or among your tactics."),
    ),
    Topic(
        phrase("What is that?"),
        phrase("Tap any card for its sum, and anything on the map for its rule."),
    ),
    Topic(
        phrase("Keys"),
        phrase(
            "Space is the gold button, F the one beside it, and K skips a prize. 1 to 5 pick "
            "banners, roads and enemies, Q W E R allies, and A S D tactics."
        ),
    ),
)


@left_to_right
def _draw_tile(frame: Frame, box: Box) -> None:
    side = min(box.h * 0.96, box.w * 0.46)
    for way, region in ((-1, Region.VALE), (1, Region.MARSH), (0, Region.PEAKS)):
        size = side * (0.76 if way else 1)
        rise = side * 0.02 * frame.sway(2.6, way / 3)
        centre = box.cx + way * side * 0.68, box.cy + (side - size) / 2 + rise
        draw_emblem(frame, boss_of(region), Box.around(centre, size, size))


def _ending(view: CampaignView) -> str:
    region = view.land.region
    if view.status is Status.WON:
        return tr("You have beaten the {boss}!", boss=boss_name(region))
    if view.at_boss:
        return tr("The {boss} took your last heart.", boss=boss_name(region))
    return tr("You lost your last heart in the {region}.", region=name_of(view.land.terrain))


def _pages(edition: Edition) -> list[Page]:
    places = filter(None, (*edition.places, edition.shrine))
    levels = [
        Topic(phrase("Level {level}"), level.rule, {"level": number, "amount": level.amount})
        for number, level in enumerate(edition.levels, 1)
    ]
    heroes = COMMANDERS.values() if edition.wagers else ()
    return [
        Page("rules", phrase("Rules"), (*_rules(edition), *_topics(heroes), *levels)),
        Page("controls", phrase("Controls"), _CONTROLS),
        *[Page("tips", phrase("Tips"), _TIPS)] * edition.wagers,
        Page("banners", phrase("Banners"), _topics(edition.banners)),
        Page("map", phrase("Map"), _topics((*edition.terrains, *places, *edition.twists))),
    ]


def guide_to(edition: Edition) -> Guide[CampaignView]:
    return Guide(
        tagline=phrase("Pick your fights, grow strong, and beat the boss"),
        colour=PINK,
        draw_tile=_draw_tile,
        pictures=_PICTURES,
        pages=_pages(edition),
        stages=(),
        ending=_ending,
        name_move=moments.name,
        any_difficulty=phrase("Any level"),
        wins_by_difficulty=phrase("Wins by level"),
        difficulty_note=phrase("Win a level to open the next."),
    )
