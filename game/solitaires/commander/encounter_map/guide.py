"""Commander's help pages and menu tile."""

from game.core.cards import parse_cards
from game.core.rules import AnyRules
from game.core.text import listed, phrase, tr
from game.solitaires.commander import rules
from game.solitaires.commander.course.outline import STAGES
from game.solitaires.commander.encounter_map import moments
from game.solitaires.commander.encounter_map.art import draw_emblem, portrait
from game.solitaires.commander.engine.survey import level_odds
from game.solitaires.commander.rules import Commander, CommanderView
from game.ui.boards.guide import Guide, Topic, WarmUp, help_pages
from game.ui.boards.in_brief import Illustration
from game.ui.kit.art.cards import ASPECT
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.mirroring import left_to_right
from game.ui.kit.theme import PINK
from game.ui.kit.words import signed

_TILE_CARDS = parse_cards("9H AS")

_PICTURES = (
    Illustration(
        phrase("Lead a party"),
        phrase("Your cards add up to your strength. One suit counts double."),
        (("KS", "13"), ("3C", "3"), ("9H", "9×2")),
    ),
    Illustration(
        phrase("Fight"),
        phrase("The greater total wins. Get past six groups, and then the boss."),
        (("KS", phrase("You")), "swords", ("8D", phrase("Enemy"))),
    ),
    Illustration(
        phrase("Recruit"),
        phrase("After each win, swap a weak ally for a beaten enemy."),
        # Translators: the ally that leaves the party, and the recruit that joins it.
        (("3C", phrase("Out")), "swap", ("QH", phrase("In"))),
    ),
)
_RULES = (
    Topic(
        phrase("The aim"),
        phrase(
            "Lead your party past six groups of enemies, then beat the boss. Commander was "
            "designed by Hunter Davis."
        ),
        more=phrase("The rules here are these: {rules}."),
    ),
    Topic(
        phrase("Your party"),
        phrase(
            "The first card is your commander, who never leaves. You have as many allies as your "
            "level. The last ally's suit is the double suit, for the whole game."
        ),
    ),
    Topic(
        phrase("A fight"),
        phrase(
            "A card is worth its rank: ace 1, jack 11, queen 12, king 13. {doubles} If your "
            "total is greater, you win. {ties} One lost fight ends the game."
        ),
    ),
    Topic(
        phrase("Recruits"),
        phrase(
            "After each win you may swap one ally for one of the beaten enemies. You will need "
            "them: the sizes of the groups are {sizes}."
        ),
    ),
    Topic(
        phrase("The boss"),
        phrase("It is one card, worth {boss}. It is never doubled."),
    ),
    Topic(
        phrase("Siege"),
        phrase(
            "In a siege, you may hold allies back before you fight. If you win without them, their "
            "value joins the siege total, which fights beside you against the boss. {siege}"
        ),
    ),
    Topic(
        phrase("Score"),
        phrase(
            "A win scores {fight} for each level, and {margin} for each point of margin or of "
            "siege. Beating the boss adds {win} for each level."
        ),
        {"fight": rules.FIGHT_POINTS, "margin": rules.MARGIN_POINTS, "win": rules.WIN_POINTS},
    ),
)
_CONTROLS = (
    Topic(
        phrase("March and fight"),
        phrase(
            "A fight that is already decided plays itself. Otherwise you turn the last card. Tap "
            "any card for its sum."
        ),
    ),
    Topic(
        phrase("Swap"),
        phrase(
            "The gold button makes the best swap. For another, tap an enemy or an ally first, or "
            "drag one onto the other."
        ),
    ),
    Topic(
        phrase("Hold back"),
        phrase("In Siege, tap an ally or drag it out of the line. Tap again to send it back in."),
    ),
    Topic(
        phrase("Keys"),
        phrase("Space is the gold button and K keeps. 1 to 9 pick enemies, Q W E R T Y allies."),
    ),
)
_TIPS = (
    Topic(
        phrase("Swap low for high"),
        phrase("Your weakest ally for the best recruit is always right, if it gains."),
    ),
    Topic(
        phrase("Count the doubles"),
        phrase("A 7 in the double suit is worth 14, which is more than a plain king."),
    ),
    Topic(
        phrase("In Siege, spend only your margin"),
        phrase(
            "The hidden card is worth 26 at most, so you are safe while you lead by more. "
            "Take more risk only when the party is too weak for the boss."
        ),
    ),
)
_QUESTIONS = (
    Topic(
        phrase("Is a higher level harder?"),
        phrase(
            "No. It is a bigger party against bigger groups. The set-up screen works out the odds."
        ),
    ),
    Topic(
        phrase("Does the double suit change if I swap that ally?"),
        phrase("No, it stays for the whole game."),
    ),
    Topic(
        phrase("Why are there several sets of rules?"),
        phrase(
            "The designer's article and his simulator differ in places. Standard and Literal are "
            "two readings of the article, and Designer follows the simulator."
        ),
    ),
    Topic(
        phrase("Could I have won that?"),
        phrase("Often not. Review tells bad luck from bad choices."),
    ),
)


_DOUBLES = {
    "match": phrase("In the double suit it is worth twice that, on either side."),
    "other": phrase("Yours count twice in the double suit, and enemies in every other suit."),
    "none": phrase("Yours count twice in the double suit, and enemies never do."),
}


def _help_fields(played: AnyRules) -> dict[str, str]:
    """Whatever an option can change, so that the help is true of house rules too."""
    assert isinstance(played, Commander)
    doubles, rank = [tr(_DOUBLES[played.enemy_double])], tr("its rank")
    if not played.commander_double:
        doubles.append(tr("Your commander never doubles."))
    if played.boss_offset:
        rank = f"({rank} {signed(played.boss_offset)})"
    return {
        "rules": played.caption,
        "doubles": " ".join(doubles),
        "ties": tr("A tie wins too.") if played.ties_win else tr("A tie loses."),
        "sizes": listed(map(str, played.group_sizes)),
        "boss": f"{played.boss_multiplier} × {played.level} × {rank}",
        "siege": "" if played.siege else tr("These rules have no siege."),
    }


@left_to_right
def _draw_tile(frame: Frame, box: Box) -> None:
    side = min(box.h * 0.98, box.w * 0.6)
    keep = box.centred(side, side)
    draw_emblem(frame, "castle", keep)
    width = side * 0.42
    for way, card, face in zip((-1, 1), _TILE_CARDS, ("commander", "vale-s"), strict=True):
        centre = (
            keep.cx + way * side * 0.6,
            keep.cy + side * (0.12 + 0.03 * frame.sway(2.6, way / 4)),
        )
        picture = frame.card_picture(card, Box(0, 0, width, width * ASPECT), face=portrait(face))
        frame.image(picture, centre, angle=-9 * way)


def _ending(view: CommanderView) -> str:
    assert view.outcome
    totals = {"ours": view.outcome.party_total, "theirs": view.outcome.enemy_total}
    if view.outcome.won:
        return tr("The castle is yours, {ours} against {theirs}.", **totals)
    if view.at_boss:
        return tr("You lost to the boss, {ours} against {theirs}.", **totals)
    return tr("You lost fight {fight}: {ours} against {theirs}.", fight=view.encounter, **totals)


GUIDE = Guide(
    tagline=phrase("A quick march through seven fights"),
    colour=PINK,
    draw_tile=_draw_tile,
    pictures=_PICTURES,
    pages=help_pages(_RULES, _CONTROLS, _TIPS, _QUESTIONS),
    help_fields=_help_fields,
    stages=STAGES,
    ending=_ending,
    name_move=moments.name,
    any_difficulty=phrase("Any level"),
    wins_by_difficulty=phrase("Wins by level"),
    difficulty_note=phrase("A higher level is a bigger party, not worse odds."),
    difficulty_odds=level_odds,
    warm_up=WarmUp(phrase("Win seven fights to take the castle."), lambda _: Commander.build()),
)
