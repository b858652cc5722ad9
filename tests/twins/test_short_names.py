"""The shortest name that tells each guest from the others."""

from host.evening.views.names import short_names
from tests.support.script import Script


def test_short_names_grow_only_as_far_as_they_must():
    typed = [
        "Hugo O'Neill",
        "Chloé",
        "Chloé Martin",
        "Chloé Moreau",
        "Chloé Petit",
        "Tante Berthe",
        "Zoé",
        "Zoé",
    ]
    shown = [
        "Hugo",
        "Chloé",
        "Chloé Martin",
        "Chloé Moreau",
        "Chloé P.",
        "Tante Berthe",
        "Zoé",
        "Zoé (2)",
    ]
    assert list(short_names(Script(typed).evening).values()) == shown


def test_no_short_name_is_that_of_a_guest_who_was_removed(twin):
    script = Script(["Chloé", "Chloé Martin", "Hugo Petit", "Hugo Roux"])
    for name in ("Chloé", "Hugo Petit"):
        script.write("status", guest=script.ids[name], status="removed")
    shown = short_names(script.evening)
    assert [*map(shown.get, script.ids.values())] == ["Chloé", "Chloé M.", "Hugo Petit", "Hugo"]
    assert dict(twin.call("traceLog", script.entries)[-1]["short"]) == shown
