"""Writes what the host knows of a guest, such as their language."""


def say(script, name, **facts):
    for kind, value in facts.items():
        script.write(kind, guest=script.ids[name], **{kind: value})
