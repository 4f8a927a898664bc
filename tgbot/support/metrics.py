"""What Prometheus can read on METRICS_PORT."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 4, 8, 30)

LIVE_TABLES = Gauge("stolyk_live_tables", "Lobbies and games in Redis, across all replicas")
MOVES = Counter("stolyk_moves", "Moves written", ["game"])
UPDATES = Counter("stolyk_updates", "Updates from Telegram", ["result"])
BOT_API_CALLS = Counter("stolyk_bot_api_calls", "Calls to the Bot API", ["method", "result"])
UNREADABLE = Counter("stolyk_unreadable", "Times that stored data could not be read")
APP_SOCKETS = Gauge("stolyk_app_sockets", "Open sockets of the Mini App, in this process")
CALL_LIMIT = Gauge("stolyk_call_limit", "Calls a second that Telegram last limited the bot to")
TAP_TO_SCREEN = Histogram(
    "stolyk_tap_to_screen_seconds",
    "From a change to the call that shows it, pacing included",
    ["chat"],
    buckets=_SECONDS,
)
TIMER_LAG = Histogram("stolyk_timer_lag_seconds", "How late timers fire", buckets=_SECONDS)
