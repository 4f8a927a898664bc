"""What buttons carry. Sent buttons outlive releases, so these shapes only ever gain siblings."""

from functools import lru_cache
from typing import Literal
from urllib.parse import quote, urlencode

from aiogram.filters.callback_data import CallbackData
from aiogram.utils.deep_linking import create_deep_link

LobbyAction = Literal[
    "join", "leave", "first", "game", "length", "switch", "timer", "limit", "slow", "menu",
    "addbot", "addeasy", "dropbot", "relink", "start", "start-ready", "start-short", "night",
    "shorter", "options",  # only earlier releases sent these
]  # fmt: skip
Question = Literal["stop", "kick-who", "kick", "leave-which", "leave", "hand-over", "cancel"]
# What a question is about: a lobby, a game that will go on, or one that will end.
Stakes = Literal["lobby", "game", "end"]
HostCommand = Literal["go", "addbot", "addeasy", "last", "kick", "stop"]
GroupCommand = Literal["join", "go", "leave", "last", "kick", "stop"]
NightAction = Literal["join", "leave", "manage", "back", "at", "in", "start", "stop", "watch"]
NightQuestion = Literal["stop", "skip-week", "leave", "kick-page", "kick-who", "kick"]

ADMINS = -1
OWN_TIMER = "own"  # in place of a number of seconds: the operator's, which may be a fraction
TIME_PAGE = "time"  # of a group's settings, whose other pages are named by their game
QUIET_PAGE = "quiet"  # of one's own

INVITATION_LINK = "i_"
JOIN_LINK = "j_"
RULES_LINK = "p_"
RECORD_LINK = "r_"
DECK_LINK = "d_"
NIGHT_LINK = "n_"
STANDINGS_LINK = "s_"
HAND_LINK = "hand"
SUBSCRIBE_LINK = "notify"


class MoveTap(CallbackData, prefix="m"):
    table: str
    decision: int
    code: str

    @classmethod
    def data(cls, table: str, decision: int, code: str) -> str:
        """As `pack`, which is too slow for every button of every hand."""
        return f"{cls.__prefix__}:{table}:{decision}:{code}"


class MenuTap(CallbackData, prefix="u"):
    table: str
    decision: int | None
    menu: str

    @classmethod
    def data(cls, table: str, decision: int | None, menu: str) -> str:
        return f"{cls.__prefix__}:{table}:{'' if decision is None else decision}:{menu}"


class HintTap(CallbackData, prefix="h"):
    table: str
    decision: int


class SkipTap(CallbackData, prefix="k"):
    table: str
    round: int


class ComeBackTap(CallbackData, prefix="b"):
    table: str


class LobbyTap(CallbackData, prefix="l"):
    """Carries the value to set, never "toggle", so that a double tap does no harm."""

    table: str
    action: LobbyAction
    name: str = ""
    value: int = 0


class PlayTap(CallbackData, prefix="p"):
    pass


class InviteTap(CallbackData, prefix="i"):
    pass


class RematchTap(CallbackData, prefix="e"):
    key: str


class OldRematchTap(CallbackData, prefix="a"):
    """An earlier release's Rematch."""

    game: str
    length: int
    switches: str  # joined by dots
    turn_seconds: float


class SoloTap(CallbackData, prefix="s"):
    game: str = ""  # empty: choose one
    length: int = 0


class FirstGameTap(CallbackData, prefix="j"):
    pass


class RivalsTap(CallbackData, prefix="n"):
    count: int | None = None
    easy: bool | None = None


class AutoAnswerTap(CallbackData, prefix="v"):
    table: str


class PassOnTap(CallbackData, prefix="P"):
    table: str
    on: bool


class HandTap(CallbackData, prefix="B"):
    """Brings a hand to the bottom of the chat."""

    table: str


class SlowGameTap(CallbackData, prefix="L"):
    """In a group's list of slow games."""

    table: str = ""  # empty: back to the list


class MeantTap(CallbackData, prefix="Z"):
    """Which slow game or night a command in a group was for."""

    command: GroupCommand
    id: str
    asker: int  # 0: an anonymous admin
    user: int = 0  # whose message the command answered


class QuietTap(CallbackData, prefix="Q"):
    start: int
    end: int


class WhichTap(CallbackData, prefix="z"):
    command: HostCommand
    table: str


class LanguageTap(CallbackData, prefix="g"):
    locale: str  # empty, in private: no choice of one's own
    on: Literal["greeting", "lang", "settings"]


class SettingTap(CallbackData, prefix="t"):
    setting: Literal["length", "switch", "timer", "limit", "admins", "mute", "auto", "page"]
    game: str = ""
    name: str = ""
    value: int = 0


class AnswerTap(CallbackData, prefix="c"):
    answer: Question
    table: str
    asker: int  # 0: an anonymous admin
    seat: int = 0


class ConfirmTap(AnswerTap, prefix="y"):
    """A yes that holds only while the table is as the question described it."""

    stakes: Stakes


class CloseTap(CallbackData, prefix="x"):
    asker: int  # who may close it besides admins. 0: anyone; ADMINS: nobody


class OwnRulesPage(CallbackData, prefix="q"):
    """A page of the rules in a group, where it turns only for whoever asked."""

    asker: int  # 0: for anyone
    game: str
    article: str
    page: int


class RecordTap(CallbackData, prefix="d"):
    table: str


class PastTap(CallbackData, prefix="H"):
    """History, on the last screen of a finished game."""

    table: str
    page: int | None  # None: back to that screen
    with_standings: bool


class TopTap(CallbackData, prefix="o"):
    all_time: bool


class HonoursTap(CallbackData, prefix="O"):
    page: Literal["rating", "champions"]


class NightTap(CallbackData, prefix="N"):
    """On a night's live message. `value` is a moment, a number of seconds or a table's number."""

    night: str
    action: NightAction
    value: int = 0


class NightAnswerTap(CallbackData, prefix="Y"):
    night: str
    answer: NightQuestion
    asker: int  # 0: an anonymous admin
    value: int = 0  # a guest's number, a page, or for a stop whether cards had been dealt


class StandingsTap(CallbackData, prefix="S"):
    night: str
    page: int | None = None  # None: the first, as a new message


class NewNightTap(CallbackData, prefix="A"):
    game: str


class UnsubscribeTap(CallbackData, prefix="w"):
    group: int


class ForgetTap(CallbackData, prefix="f"):
    sure: bool


class DeckTap(CallbackData, prefix="D"):
    action: Literal["sheet", "choose", "try", "page", "pictures", "print-a4", "print-letter"]
    group: int
    deck: str = ""  # an uploaded one's digest
    page: int = 0


class ArtTap(CallbackData, prefix="G"):
    group: int
    card: str
    image: str = ""  # its hash; empty: take the card's picture off


@lru_cache(maxsize=64)
def start_link(bot: str, payload: str) -> str:
    return create_deep_link(bot, "start", payload)


def invitation_link(bot: str, table_id: str, code: str) -> str:
    return start_link(bot, f"{INVITATION_LINK}{table_id}_{code}")


def share_link(url: str, text: str) -> str:
    return f"https://t.me/share/url?{urlencode({'url': url, 'text': text}, quote_via=quote)}"


def add_to_group_link(bot: str) -> str:
    return create_deep_link(bot, "startgroup", "play")
