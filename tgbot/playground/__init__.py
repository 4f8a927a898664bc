"""A local stand-in for Telegram, and a web page to play in. Start reading at `telegram.py`."""

from tgbot.playground.calls import Call
from tgbot.playground.faults import Fault
from tgbot.playground.page import Playground, open_playground
from tgbot.playground.telegram import Telegram
from tgbot.playground.update_sender import Result
from tgbot.playground.world import Answer, Button, Chat, Group, Message, User

__all__ = [
    "Answer",
    "Button",
    "Call",
    "Chat",
    "Fault",
    "Group",
    "Message",
    "Playground",
    "Result",
    "Telegram",
    "User",
    "open_playground",
]
