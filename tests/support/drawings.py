"""The drawings of a served SVG file, by their ids."""

import re
from xml.etree import ElementTree


def drawings(client, name):
    folder = re.search(r"/static/\w+/", client.get("/").text)[0]
    groups = ElementTree.fromstring(client.get(folder + name).text).iterfind(".//*[@id]")
    return {group.get("id"): ElementTree.tostring(group).strip() for group in groups}
