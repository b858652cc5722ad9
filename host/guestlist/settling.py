"""The last pass over a list: who declined, who is there twice, and what cannot be a name."""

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
    texts = [line.reply for line in lines if line.is_somebody]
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
    seen: set[str] = set()
    done = []
    for line in lines:
        if line.is_guest:
            line = told_apart(line, namesakes[identity(line.name)] > 1)
            reply = replies[key_of(line.reply)]
            twice = identity(line.name) in seen
            flag = "declined" if reply.meaning == NO else "duplicate" if twice else ""
            seen.add(identity(line.name))
            line = replace(line, flag="unfit" if line.fault else flag, reply=reply.text)
        elif line.is_somebody:  # Its reply counts once the host has named them.
            line = replace(line, reply=replies[key_of(line.reply)].text)
        done.append(line)
    return done


def told_apart(line: PreviewLine, has_namesake: bool) -> PreviewLine:
    """A short note stays where it says which Chloé this is."""
    telling = has_namesake and len(line.aside) < 20 and not any(map(str.isdigit, line.aside))
    if line.aside and " " not in line.name and (telling or means("name.kin", line.aside)):
        return replace(line, name=f"{line.name} ({line.aside})", aside="")
    return line
