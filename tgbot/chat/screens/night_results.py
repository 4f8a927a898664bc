"""A night's standings in full, and how it has ended."""

from tgbot.chat.screens.buttons import NewNightTap, StandingsTap
from tgbot.chat.screens.night_context import NightContext
from tgbot.chat.screens.parts import page_turns
from tgbot.chat.screens.phone import paged, room_left
from tgbot.chat.screens.screen import Button, Picture, Screen
from tgbot.narration.naming import html
from tgbot.narration.text import lines, paragraphs

_MEDALS = "🥇🥈🥉"


def standings_page(ctx: NightContext, page: int) -> Screen:
    night, tr = ctx.night, ctx.tr
    head = lines(ctx.title, f"<b>{ctx.stage}</b>")
    app = [ctx.app_button] if ctx.app_button and night.stage != "over" else []
    pages = paged(ctx.rows(), room_left(Screen(paragraphs(head, ctx.rule), [[], *app])) - 1) or [[]]
    page = page if 0 <= page < len(pages) else 0
    turns = page_turns(
        page, len(pages), tr, lambda at: StandingsTap(night=night.id, page=at).pack()
    )
    return Screen(paragraphs(head, lines(*pages[page]), ctx.rule), [turns, *app] if turns else app)


def last_word(ctx: NightContext) -> Screen:
    """What the live message is left as."""
    if ctx.night.ending != "champion":
        return Screen(paragraphs(ctx.title, ctx.ending))
    keyboard = [[ctx.standings_button]]
    tail = lines(f"🏁 {ctx.ending}", ctx.own_place) if ctx.is_private else None
    standings = ctx.standings(room_left(Screen(paragraphs(ctx.title, tail), keyboard)) - 1)
    return Screen(paragraphs(ctx.title, standings, tail), keyboard)


def trophy(ctx: NightContext) -> Screen:
    night, tr = ctx.night, ctx.tr
    best = night.standings[: len(_MEDALS)]
    text = paragraphs(
        lines(
            f"🏆 {ctx.ending}",
            f"{html(ctx.game_name)} · {tr('night-players', count=len(night.standings))}",
        ),
        lines(
            *(f"{medal} {ctx.name_of(each)}" for medal, each in zip(_MEDALS, best, strict=False))
        ),
    )
    buttons = [ctx.standings_button]
    if not night.is_weekly:
        buttons.append(Button(tr("button-night-again"), NewNightTap(game=night.game).pack()))
    podium = Picture(night.game, "podium", tr.locale, podium=tuple(map(ctx.label_of, best)))
    return Screen(text, [buttons], podium)


def kicked(ctx: NightContext) -> Screen:
    return Screen(paragraphs(ctx.title, ctx.tr("night-kicked")))
