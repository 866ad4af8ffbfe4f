"""Keeping the password of a database or server address out of messages."""

import re
from urllib.parse import unquote


def is_url(location: object) -> bool:
    return isinstance(location, str) and re.match(r"[\w+]{2,}:/", location) is not None


def _passwords(url: str) -> list[str]:
    # Greedy up to the last @, since people leave the @ and / in their passwords unescaped.
    found = re.findall(r"^[\w+]+:/+[^:/]*:(.+)@", url) + re.findall(r"password=([^&]+)", url, re.IGNORECASE)
    return [form for password in found for form in (password, unquote(password))]


def redact(text: str, url: str) -> str:
    """`text` without the password of `url`, nor any piece that a parser may have cut from it."""
    for password in _passwords(url):
        text = text.replace(password, "***")
        for piece in filter(None, re.split(r"[@/:?#,&=]", password)):
            text = re.sub(rf"(?<!\w){re.escape(piece)}(?!\w)", "***", text)
    return text
