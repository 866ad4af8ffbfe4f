"""Keeping the password of a database or server address out of messages."""

import re
from urllib.parse import unquote

# Both are greedy, since people leave the @, / and & in their passwords unescaped.
PASSWORD = re.compile(r"(^[\w+]+:/+[^:/]*:|(?i:password)=)((?<=:).+(?=@)|(?<==).+?(?=&\w+=|$))")


def is_url(location: object) -> bool:
    return isinstance(location, str) and re.match(r"[\w+]{2,}:/", location) is not None


def without_password(url: str) -> str:
    return PASSWORD.sub(r"\1***", url)


def redact(text: str, url: str) -> str:
    """A library's message without the password of `url`, nor any piece that a parser may have cut from it."""
    for _, password in PASSWORD.findall(url):
        for piece in [password, unquote(password), *filter(None, re.split(r"[@/:?#,&=]", password))]:
            text = re.sub(rf"(?<!\w){re.escape(piece)}(?!\w)", "***", text)
    return text
