"""What is asked before a night is cancelled, or someone goes from it."""

from tgbot.chat.screens.buttons import NightAnswerTap, NightQuestion
from tgbot.chat.screens.night_context import NightContext
from tgbot.chat.screens.questions import never_mind
from tgbot.chat.screens.screen import Button, Screen
from tgbot.narration.night import stop_question
from tgbot.narration.text import rows_of
from tgbot.nights.view import GuestView

_GUESTS_A_PAGE = 16


def _answer(ctx: NightContext, answer: NightQuestion, asker: int, value: int = 0) -> str:
    return NightAnswerTap(night=ctx.night.id, answer=answer, asker=asker, value=value).pack()


def _asked(ctx: NightContext, question: str, asker: int, *answers: Button) -> Screen:
    return Screen(question, rows_of(2, [*answers, never_mind(ctx.night.id, asker, ctx.tr)]))


def stop(ctx: NightContext, asker: int) -> Screen:
    night = ctx.night
    answers: dict[NightQuestion, str] = {"stop": "button-night-stop"}
    if night.is_weekly and night.starts_at:
        answers = {"stop": "button-night-stop.series", "skip-week": "button-night-stop.week"}
    buttons = (
        Button(ctx.tr(key), _answer(ctx, answer, asker, night.has_dealt), style="danger")
        for answer, key in answers.items()
    )
    return _asked(ctx, stop_question(night, ctx.tr), asker, *buttons)


def leave(ctx: NightContext, asker: int) -> Screen:
    yes = Button(ctx.tr("button-night-leave-yes"), _answer(ctx, "leave", asker), style="danger")
    return _asked(ctx, ctx.tr("night-ask-leave"), asker, yes)


def kick(ctx: NightContext, guest: GuestView, asker: int) -> Screen:
    yes = Button(ctx.tr("button-kick"), _answer(ctx, "kick", asker, guest.number), style="danger")
    return _asked(ctx, ctx.tr("night-ask-kick", name=ctx.name_of(guest)), asker, yes)


def kick_who(ctx: NightContext, asker: int, page: int) -> Screen:
    others = sorted((each for each in ctx.night.guests if each != ctx.night.own), key=ctx.label_of)
    pages = rows_of(_GUESTS_A_PAGE, others) or [[]]
    buttons = [
        Button(ctx.label_of(guest), _answer(ctx, "kick-who", asker, guest.number))
        for guest in pages[page % len(pages)]
    ]
    last = [never_mind(ctx.night.id, asker, ctx.tr)]
    if len(pages) > 1:
        after = (page + 1) % len(pages)
        label = ctx.tr("look-next", page=after + 1, count=len(pages))
        last.append(Button(label, _answer(ctx, "kick-page", asker, after)))
    return Screen(ctx.tr("night-ask-kick-who"), [*rows_of(2, buttons), last])
