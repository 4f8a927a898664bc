"""What the screens of a game night are drawn from, and the pieces that they share."""

from collections.abc import Sequence
from dataclasses import dataclass

from babel.dates import format_date

from tgbot.chat.screens.app_links import AppLinks
from tgbot.chat.screens.buttons import NightAction, NightTap, StandingsTap
from tgbot.chat.screens.phone import line_count
from tgbot.chat.screens.screen import Button
from tgbot.chat.screens.timing import countdown
from tgbot.narration.naming import html
from tgbot.narration.night import NightNarration
from tgbot.narration.text import lines
from tgbot.nights import schedule
from tgbot.nights.view import GuestView


@dataclass
class NightContext(NightNarration):
    bot: str  # its username
    app: AppLinks | None  # if there is a Mini App, and it shows this game
    is_private: bool
    zone: str  # the reader's own, or else the night's
    now: float

    @property
    def title(self) -> str:
        """In private it names the group."""
        title = f"<b>{self.tr('night-title')} · {html(self.game_name)}</b>"
        return lines(title, html(self.group_name) if self.is_private else None)

    @property
    def time(self) -> str:
        """Telegram shows the first line in each reader's own zone."""
        night, tr = self.night, self.tr
        assert night.starts_at
        start = schedule.local(night.starts_at, self.zone)
        plain = f"{format_date(start, 'EEEE, d MMMM', tr.locale)}, {start:%H:%M}"
        when = f'<tg-time unix="{int(night.starts_at)}" format="wDt">{plain}</tg-time>'
        return lines(
            tr("night-when", when=when),
            tr("night-zone", time=f"{start:%H:%M}", zone=self.zone),
            tr("night-weekly") if night.is_weekly else None,
        )

    @property
    def label(self) -> str:
        """For a button that tells a group's two nights apart."""
        night = self.night
        if night.stage != "sign-up" or not night.starts_at:
            return self.tr("night-label" if night.stage == "sign-up" else "night-label.running")
        start = schedule.local(night.starts_at, self.zone)
        return f"🌙 {format_date(start, 'd MMM', self.tr.locale)}, {start:%H:%M}"

    @property
    def countdown(self) -> str | None:
        """To the next deal, when that is known."""
        night = self.night
        if night.stage not in ("roll-call", "break"):
            return None
        key = "night-countdown" if night.takes_newcomers else "night-countdown-final"
        return countdown(self.tr, key, int(night.due_at))

    def button(
        self, label: str, action: NightAction, value: int = 0, style: str | None = None
    ) -> Button:
        tap = NightTap(night=self.night.id, action=action, value=value)
        return Button(label, tap.pack(), style=style)

    @property
    def standings_button(self) -> Button:
        return Button(self.tr("button-night-standings"), StandingsTap(night=self.night.id).pack())

    @property
    def app_button(self) -> list[Button]:
        if not self.app:
            return []
        if self.is_private:
            return [self.app.from_hand(self.night.id, self.tr)]
        return self.app.from_group(self.night.id, self.tr, self.bot)

    def names(self, guests: Sequence[GuestView], room: int) -> str:
        """As many as fit so many lines, and the count of the rest."""
        names = [self.name_of(guest) for guest in guests]
        for shown in range(len(names), 0, -1):
            more = f" {self.tr('night-more', count=len(names) - shown)}" * (shown < len(names))
            if line_count(text := ", ".join(names[:shown]) + more) <= room:
                return text
        return ""

    def rows(self) -> list[str]:
        """The whole standings, with the reader's own row in bold."""
        rows = []
        for rank, guest in enumerate(self.night.standings, 1):
            form = ".final" if guest.in_final else ".left" if guest.attendance == "left" else ""
            name = self.name_of(guest)
            if guest == self.night.own:
                name = self.tr("own-name", name=name)
            rows.append(self.tr(f"night-row{form}", rank=rank, name=name, points=guest.points))
        return rows

    def standings(self, room: int) -> str:
        """From the leader down, as far as so many lines go, and then the reader's own row."""
        rows, rank, tr = self.rows(), self.night.own_rank or 0, self.tr
        for shown in range(min(len(rows), room), 0, -1):
            own = rows[rank - 1] if rank > shown else None
            rest = len(rows) - shown - bool(own)
            more = tr("night-more", count=rest) if rest else None
            text = lines(tr("night-standings"), *rows[:shown], own, more, self.rule)
            if line_count(text) <= room:
                return text
        return ""
