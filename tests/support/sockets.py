"""Reads an HTTP response from a raw socket."""

import http.client
from contextlib import closing


def answer_to(line):
    with closing(http.client.HTTPResponse(line)) as response:
        response.begin()
        return response.read()
