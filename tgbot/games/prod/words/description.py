"""What a card does, put into words from its steps."""

import re

from engine.prod.cards import FATAL_BUGS, HAND_SIZE, Card
from engine.prod.effects import Action
from engine.prod.steps import Condition, Step
from engine.prod.vocabulary import ANY, Filter
from tgbot.support.i18n import LOCALES, Translator, translator_for


def described(tr: Translator, card: Card) -> str:
    if card.category:
        return tr(f"prod-does-type.{card.type}")
    if not card.steps:
        return translator_for(tr.locale)(f"card-{card.id}.effect")
    sentences = [_sentence(tr, step) for step in card.steps]
    if card.names_category:
        sentences.insert(0, tr("prod-does-name-category"))
    if card.extra_action:
        sentences.append(tr("prod-does-again"))
    return " ".join(sentences)


def numbers_differ(text: str, card: Card) -> bool:
    """Whether an author's text has a number that the steps lack, or lacks one of theirs."""
    meant = {action.count for action in card.actions}
    meant |= {step.condition.least for step in card.steps if step.condition}
    written = set(map(int, re.findall(r"(?<![\w.:-])\d{1,2}(?!\w|[.:]\d|\s*%)", text)))
    words = set(re.findall(r"[\w’]+", text.casefold().replace("'", "’")))
    for locale in LOCALES:
        spelt = translator_for(locale).attributes("prod-number-words")
        written |= {int(key[1:]) for key, forms in spelt.items() if words & set(forms.split())}
    # One often goes unsaid, and a text may well speak of a full hand or of a third Bug.
    lacking, extra = meant - written - {0, 1}, written - meant - {1}
    return bool(lacking or extra - ({HAND_SIZE, FATAL_BUGS} if meant & written - {1} else set()))


def _sentence(tr: Translator, step: Step) -> str:
    key = f"prod-does-who.{step.who}"
    who = tr(f"{key}-rival" if step.two_sided and tr.has(f"{key}-rival") else key)
    does = _deed(tr, step, step.then)
    if not step.condition:
        return tr("prod-does-step", who=who, does=does)
    condition = _condition(tr, step, step.condition)
    form = "if-else" if step.otherwise else "if"
    facts = {"who": who, "person": _person(step), "condition": condition, "does": does}
    return tr(f"prod-does-step.{form}", other=_deed(tr, step, step.otherwise), **facts)


def _person(step: Step) -> str:
    return "you" if step.who == "self" else "they"


def _deed(tr: Translator, step: Step, action: Action | None) -> str:
    if action is None:
        return tr("prod-does.nothing", person=_person(step))
    picks = action.picking and step.who not in ("others", "everyone")
    if action.filtered == "bugs":
        what = _cards(tr, action.only._replace(type="bug"), action.count)
    elif action.only == ANY and action.picking and action.picking.source == "discard":
        what = tr("prod-does-cards.bug-or-tool")
    else:
        what = _cards(tr, action.only, action.count or 1)
    key = f"prod-does.{action.name}{'-picked' if picks else ''}"
    return tr(key, person=_person(step), what=what, count=action.count)


def _condition(tr: Translator, step: Step, condition: Condition) -> str:
    only, least = condition.only, condition.least
    if condition.where == "table":
        only = only._replace(type="bug")
    key = f"prod-does-if.{condition.where if least == 1 else 'at-least'}"
    return tr(key, person=_person(step), what=_cards(tr, only, least))


def _cards(tr: Translator, only: Filter, count: int) -> str:
    """A count of 0 is all of a player's table Bugs."""
    cards = tr(f"prod-does-cards.{only.type or 'card'}", count=count)
    if only.category is None:
        return cards
    return tr("prod-does-cards.of-category", cards=cards, category=tr(f"category-{only.category}"))
