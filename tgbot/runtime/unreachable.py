"""What to tell a host whose bot cannot reach Telegram."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from tgbot.runtime.settings import Settings
from tgbot.telegram.api.logged_out import LoggedOut


def cannot_reach(settings: Settings, error: BaseException) -> str:
    """The error's own message is left out: it may hold the URL, and so the token or the proxy's password."""
    if isinstance(error, LoggedOut):
        return str(error)
    return f"Telegram cannot be reached ({type(error).__name__}). {_cure(settings)}"


def _cure(settings: Settings) -> str:
    if settings.telegram_proxy:
        name, url = "TELEGRAM_PROXY", settings.telegram_proxy.get_secret_value()
    elif settings.telegram_api_url:
        name, url = "TELEGRAM_API_URL", settings.telegram_api_url
    else:
        return "If it is blocked here, set TELEGRAM_PROXY."
    if not _is_loopback(url):
        return f"Check {name}."
    return (
        f"Check {name}. It names localhost, which in a container is the container itself: "
        "under Docker Compose, write host.docker.internal instead."
    )


def _is_loopback(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
