"""What the page may ask for, checked and then done. Its scripts name an action in `deed`."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal, TypeVar

from pydantic import Base64Bytes, BaseModel, Field, StringConstraints, TypeAdapter

from tgbot.playground.messaging import ANSWERABLE_SECONDS, BOT_LINK, DATA_BYTES, TEXT_LIMIT
from tgbot.playground.scene import MAX_PLAYERS, Scene
from tgbot.playground.world import Answer, Chat, User

T = TypeVar("T")
Language = Annotated[str, StringConstraints(pattern=r"^[a-z]{2}$")]


class ActionError(ValueError):
    """The action names something that is not there, or cannot be done."""


def _found(what: str, things: dict[int, T], key: int) -> T:
    if key not in things:
        raise ActionError(f"There is no {what} {key}")
    return things[key]


class AddPlayer(BaseModel):
    deed: Literal["add-player"]
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=64)]
    language: Language

    async def do(self, scene: Scene) -> None:
        if len(scene.players) >= MAX_PLAYERS:
            raise ActionError(f"The playground holds at most {MAX_PLAYERS} players")
        scene.players.append(scene.telegram.add_user(self.name, self.language))
        scene.telegram.join(scene.players[-1], scene.group).send()


class InviteGuests(BaseModel):
    deed: Literal["invite-guests"]

    async def do(self, scene: Scene) -> None:
        if not scene.invite_guests:
            raise ActionError("There is nobody to invite")
        await scene.invite_guests(scene.group, scene.players[0])


class _ByPlayer(BaseModel):
    player: int

    def _user(self, scene: Scene) -> User:
        return _found("player", scene.telegram.world.users, self.player)


class _InChat(_ByPlayer):
    chat: int

    def _chat(self, scene: Scene) -> Chat:
        own = {chat.id: chat for chat in (scene.group, self._user(scene).chat)}
        return _found("chat", own, self.chat)


class SetLanguage(_ByPlayer):
    deed: Literal["set-language"]
    language: Language

    async def do(self, scene: Scene) -> None:
        self._user(scene).language_code = self.language
        scene.telegram.world.changed()


class OpenLink(_ByPlayer):
    deed: Literal["open-link"]
    url: str

    async def do(self, scene: Scene) -> None:
        if not BOT_LINK.fullmatch(self.url):
            raise ActionError("That is not a valid link to the bot")
        scene.telegram.open_link(self._user(scene), self.url, scene.group).send()


class OpenApp(_ByPlayer):
    deed: Literal["open-app"]
    url: str = ""  # empty for the main Mini App
    start: str = ""

    async def do(self, scene: Scene) -> Answer:
        main = scene.telegram.profile.app_url
        if not main or self.url.partition("?")[0] not in ("", main):
            raise ActionError("That is not the bot's Mini App")
        return Answer(url=scene.telegram.launch(self._user(scene), self.url or main, self.start))


class AllowWriting(_ByPlayer):
    deed: Literal["allow-writing"]

    async def do(self, scene: Scene) -> None:
        scene.telegram.allow_writing(self._user(scene)).send()


class Say(_InChat):
    deed: Literal["say"]
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=TEXT_LIMIT)
    ]

    async def do(self, scene: Scene) -> None:
        scene.telegram.say(self._user(scene), self.text, self._chat(scene)).send()


class SendFile(_InChat):
    deed: Literal["send-file"]
    name: Annotated[str, StringConstraints(min_length=1, max_length=255)]
    content: Base64Bytes
    caption: Annotated[str, StringConstraints(max_length=1024)] = ""

    async def do(self, scene: Scene) -> None:
        scene.telegram.send_file(
            self._user(scene), self.name, self.content, self._chat(scene), caption=self.caption
        ).send()


class Tap(_InChat):
    deed: Literal["tap"]
    message: int
    data: Annotated[str, StringConstraints(min_length=1, max_length=DATA_BYTES)]

    async def do(self, scene: Scene) -> Answer | None:
        message = self._chat(scene).by_id.get(self.message)
        if message is None:  # deleted while the finger was on its way
            return Answer()
        [sent] = scene.telegram.tap(self._user(scene), message.made_up_button(self.data)).send()
        with suppress(TimeoutError):
            async with asyncio.timeout(ANSWERABLE_SECONDS):
                result = await sent
                return await scene.telegram.until(lambda: result.answer, within=None)
        return None


Action = (
    AddPlayer
    | InviteGuests
    | SetLanguage
    | OpenLink
    | OpenApp
    | AllowWriting
    | Say
    | SendFile
    | Tap
)
ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="deed")])
