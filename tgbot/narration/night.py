"""A game night in words: its stage, its standings, and what one guest is to do."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from babel.dates import format_datetime

from tgbot.narration.game_words import GameWords
from tgbot.narration.naming import group_title, html, person_name
from tgbot.narration.text import lines
from tgbot.nights import schedule, scoring
from tgbot.nights.view import HEATS, GuestView, NightView
from tgbot.support.clock import MINUTE
from tgbot.support.i18n import Translator
from tgbot.support.names import told_apart

_SOON_MINUTES = 30


class UsualTime(NamedTuple):
    label: str
    kind: Literal["in", "at"]
    value: int  # seconds from now, or a moment


@dataclass
class NightNarration:
    night: NightView
    words: GameWords[Any, Any]
    tr: Translator

    @property
    def game_name(self) -> str:
        """Plain text, as are the next three."""
        return self.words.name(self.night.game, self.tr)

    @property
    def group_name(self) -> str:
        return group_title(self.night.title, self.tr)

    @property
    def stage(self) -> str:
        return self.tr(f"night-stage.{self.night.stage}", heat=self.night.heat, heats=HEATS)

    def label_of(self, guest: GuestView) -> str:
        return told_apart(person_name(guest.name, self.tr), guest.twin)

    def name_of(self, guest: GuestView) -> str:
        return html(self.label_of(guest))

    @property
    def host_line(self) -> str | None:
        host = self.night.host
        return (
            None if host is None else self.tr("table-host", name=html(person_name(host, self.tr)))
        )

    def usual_times(self, now: float) -> list[UsualTime]:
        tr, zone = self.tr, self.night.zone
        evenings = (schedule.local(at, zone) for at in schedule.usual_times(zone, now))
        return [
            UsualTime(tr("button-night-now"), "in", 0),
            UsualTime(tr("button-night-soon", count=_SOON_MINUTES), "in", _SOON_MINUTES * MINUTE),
            *(
                UsualTime(
                    format_datetime(at, "EEE HH:mm", locale=tr.locale), "at", int(at.timestamp())
                )
                for at in evenings
            ),
        ]

    @property
    def rule(self) -> str:
        """How the standings are ordered."""
        is_decided = self.night.stage == "over" and any(g.in_final for g in self.night.guests)
        return self.tr("night-rule.final" if is_decided else "night-rule", most=scoring.WIN)

    @property
    def own_state(self) -> str:
        """For a guest who is at no table: what they are to do, or are waiting for."""
        return self.tr(f"night-own.{self._own_state()}")

    def _own_state(self) -> str:
        night, own = self.night, self.night.own
        assert own
        if night.stage == "sign-up":
            return "reminded" if night.is_reminded else "moved" if night.was_moved else "signed-up"
        if night.stage == "roll-call":
            return "here" if own.is_here else "expected"
        if night.stage == "final":
            return "watching"
        has_played = own in night.standings
        if not (has_played or night.takes_newcomers):
            return "too-late"
        if own.attendance != "here":
            return "busy" if own.is_here else "absent"
        if not night.takes_newcomers:
            return "last"
        return "waiting" if any(own in table.guests for table in night.tables) else "next"

    @property
    def is_awaited(self) -> bool:
        """Whether the viewer is a guest who should tap Here."""
        return bool(self.night.own) and self._own_state() in ("expected", "absent")

    @property
    def own_place(self) -> str | None:
        rank, count = self.night.own_rank, len(self.night.standings)
        return self.tr("night-own-place", rank=rank, count=count) if rank else None

    @property
    def ending(self) -> str:
        night, tr = self.night, self.tr
        if night.ending == "champion":
            return tr("night-champion", name=f"<b>{self.name_of(night.standings[0])}</b>")
        series = tr("night-series-over") if night.ends_series else None
        return lines(tr(f"night-ended.{night.ending}"), series)


def stop_question(night: NightView, tr: Translator) -> str:
    return tr("night-ask-stop.running" if night.has_dealt else "night-ask-stop")
