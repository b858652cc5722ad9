"""The last pass over a list: who declined, who is there twice, and who are couples."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from host.guestlist.columns.reading import Reply, check_choice
from host.guestlist.lines import PreviewLine
from host.guestlist.vocabulary.replies import MEANINGS, NO, key_of, meaning
from host.guestlist.vocabulary.words import identity, means

ANY_OTHER = "others"


def replies_of(lines: list[PreviewLine], given: Mapping[str, str]) -> dict[str, Reply]:
    """Each distinct reply, by its key."""
    chosen = {key_of(text): check_choice("meanings", it, MEANINGS) for text, it in given.items()}
    texts = [line.reply for line in lines if line.is_somebody or line.flag == "unfit"]
    counts = Counter(map(key_of, texts))
    spelt = {key_of(text): text for text in reversed(texts)}
    return {
        key: Reply(
            spelt[key], chosen.get(key) or meaning(spelt[key]) or chosen.get(ANY_OTHER, ""), n
        )
        for key, n in counts.items()
    }


def settled(lines: list[PreviewLine], replies: Mapping[str, Reply]) -> list[PreviewLine]:
    namesakes = Counter(identity(line.name) for line in lines if line.is_guest)
    lines = [told_apart(o, namesakes[identity(o.name)] > 1) if o.is_guest else o for o in lines]
    refusals = {key for key, reply in replies.items() if reply.meaning == NO}
    last = {identity(o.name): key_of(o.reply) in refusals for o in lines if o.is_guest}
    seen: set[str] = set()
    done: list[PreviewLine] = []
    for line in lines:
        name, declined = identity(line.name), key_of(line.reply) in refusals
        # A change of mind, or a namesake. Partners and children are told apart by their row.
        if line.is_guest and not (line.couple or line.child) and declined != last[name]:
            line = replace(line, flag="replaced", likely=())
        elif line.is_guest:
            line = replace(line, flag="declined" if declined else "duplicate" * (name in seen))
            seen.add(name)
        pair = (done[-1], line) if line.couple and done and not done[-1].couple else ()
        couple = bool(pair) and all(one.is_guest and not one.child for one in pair)
        reply = replies.get(key_of(line.reply))
        done.append(replace(line, couple=couple, reply=reply.text if reply else ""))
    return done


def told_apart(line: PreviewLine, has_namesake: bool) -> PreviewLine:
    """A short note stays where it says which Chloé this is."""
    telling = has_namesake and len(line.aside) < 20 and not any(map(str.isdigit, line.aside))
    if line.aside and " " not in line.name and (telling or means("name.kin", line.aside)):
        return replace(line, name=f"{line.name} ({line.aside})", aside="")
    return line
