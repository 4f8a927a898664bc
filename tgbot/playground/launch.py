"""Opens a Mini App as Telegram does: with signed launch data in the address's fragment."""

import hmac
import json
from urllib.parse import quote, urlencode

from tgbot.playground.wire import user_json
from tgbot.playground.world import User


def launch_data(token: str, user: User, now: float, start_param: str = "") -> str:
    who = user_json(user)
    if user.started and not user.blocked:
        who["allows_write_to_pm"] = True  # Telegram leaves it out when it is false
    fields = {"auth_date": str(int(now)), "user": json.dumps(who, ensure_ascii=False)}
    if start_param:
        fields["start_param"] = start_param
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    fields["hash"] = hmac.new(key, signed.encode(), "sha256").hexdigest()
    return urlencode(fields, quote_via=quote)


def launch_url(url: str, data: str) -> str:
    fragment = {"tgWebAppData": data, "tgWebAppVersion": "8.0", "tgWebAppPlatform": "web"}
    return f"{url}#{urlencode(fragment, quote_via=quote)}"
