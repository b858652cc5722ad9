"""Cuts from a file of drawings what one page needs: a guest's page has 50 KB in all."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xml.dom.minidom import Element


def only(sprite: str, wanted: Iterable[str]) -> str:
    """The same file, with just these drawings and the parts that they `<use>`."""
    root = parsed(sprite)
    parts, kept = by_id(root), set()
    waiting = {name for name in wanted if name in parts}
    while waiting:
        kept.add(name := waiting.pop())
        uses = parts[name].getElementsByTagName("use")
        waiting |= {use.getAttribute("href")[1:] for use in uses} - kept
    for name, part in parts.items():
        if name not in kept and part.parentNode:
            part.parentNode.removeChild(part)
    return root.toxml()


def symbols(sprite: bytes) -> dict[str, str]:
    """Each symbol, as an `<svg>` that can stand in a page."""
    drawn = {}
    for symbol in parsed(sprite).getElementsByTagName("symbol"):
        name, symbol.tagName = symbol.getAttribute("id"), "svg"
        symbol.removeAttribute("id")
        drawn[name] = symbol.toxml()
    return drawn


def parsed(sprite: str | bytes) -> "Element":
    from xml.dom.minidom import parseString  # The server starts without it.

    root = parseString(sprite).documentElement
    assert root
    return root


def by_id(root: "Element") -> dict[str, "Element"]:
    found = root.getElementsByTagName("*")
    return {each.getAttribute("id"): each for each in found if each.hasAttribute("id")}
