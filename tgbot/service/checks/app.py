"""The Mini App as a phone would reach it: its page, its socket, and Telegram's ways to it."""

from collections.abc import AsyncIterator
from urllib.parse import SplitResult, urlsplit

from aiohttp import ClientError, ClientSession, ClientTimeout, WSServerHandshakeError

from tgbot.chat.methods import Me, MenuButton
from tgbot.service.checks.finding import Finding, fault, fine, note

_SECONDS = 10
_PROXY_FIX = "Have the proxy pass APP_URL's path, and all below it, on to the bot's PORT."


async def check_app(url: str, me: Me, menu: MenuButton) -> AsyncIterator[Finding]:
    yield await _reach(url)
    if _normalised((menu.web_app or {}).get("url", "")) != _normalised(url):
        yield fault(
            "Menu button: does not open APP_URL", "Start or restart the bot, which sets it."
        )
    if not me.has_main_web_app:
        yield note(
            "Main Mini App: none, so a group's table has no link to the app",
            "In @BotFather, open Bot Settings, Configure Mini App, and give it APP_URL. "
            "Then restart the bot.",
        )


def _normalised(url: str) -> SplitResult:
    """As Telegram gives an address back."""
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.lower(), path=parts.path or "/")


async def _reach(url: str) -> Finding:
    try:
        async with ClientSession(timeout=ClientTimeout(total=_SECONDS)) as http:
            async with http.get(url) as page:
                if page.status != 200 or b'id="boot"' not in await page.read():
                    return fault(
                        f"APP_URL: answers {page.status}, but not with the app", _PROXY_FIX
                    )
                if "X-Frame-Options" in page.headers:
                    return fault(
                        "APP_URL: has X-Frame-Options, so Telegram Web cannot show it",
                        "Have the proxy leave that header off this path.",
                    )
            async with http.ws_connect(f"{url.rstrip('/')}/socket"):
                return fine(f"APP_URL: {url} serves the app and its socket")
    except WSServerHandshakeError as error:
        return fault(
            f"APP_URL: serves the page, but answers its WebSocket with {error.status}",
            "Have the proxy pass the Upgrade and Connection headers on.",
        )
    except (ClientError, TimeoutError) as error:
        return fault(
            f"APP_URL: no answer: {str(error) or 'timed out'}",
            "Start the bot and the proxy, and check the domain's DNS record and certificate.",
        )
