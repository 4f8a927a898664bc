"""Which proxy leads to the Bot API, by the usual variables."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

SCHEMES = ("http", "https", "socks4", "socks4a", "socks5", "socks5h")


def checked(proxy: str) -> str:
    """With its scheme, which is http if it names none."""
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    with suppress(ValueError):
        parts = urlsplit(proxy)
        socks = parts.scheme.startswith("socks")
        if parts.scheme in (*SCHEMES, "socks") and parts.hostname and (parts.port or not socks):
            return proxy
    raise ValueError("must look like http://HOST:PORT or socks5://HOST:PORT")


def is_exempt(url: str, no_proxy: str) -> bool:
    """`no_proxy` lists hosts, which cover their subdomains, and networks; or it is `*`."""
    parts = urlsplit(url)
    host = parts.hostname or ""
    port = parts.port or (443 if parts.scheme == "https" else 80)
    for entry in no_proxy.lower().replace(",", " ").split():
        with suppress(ValueError):
            if ip_address(host) in ip_network(entry.strip("[]"), strict=False):
                return True
        name = entry.removesuffix(f":{port}").lstrip("*.").strip("[]")
        if entry == "*" or host == name or host.endswith(f".{name}"):
            return True
    return False
