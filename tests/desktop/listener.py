"""Stands in for a screen reader. It needs pyatspi, so it runs on the system's own Python.

Each line of input is a request in JSON, and is answered by one line of output.
"""

import json
import select
import sys

import pyatspi
from gi.repository import GLib

heard = []


def walk(node):
    yield node
    for child in filter(None, node):
        yield from walk(child)


def nodes():
    return [
        node for program in filter(None, pyatspi.Registry.getDesktop(0)) for node in walk(program)
    ]


def answer(request, name=None):
    if request == "heard":
        return heard
    if request == "tree":
        return [(node.getRoleName(), node.name, node.description) for node in nodes()]
    found = next((n for n in nodes() if n.name == name and n.getRoleName() != "label"), None)
    if found and request == "focus":
        return found.queryComponent().grabFocus()
    return bool(found and found.queryAction().doAction(0))


def hear(event):
    if event.type == "object:announcement":
        heard.append(event.any_data)
    elif event.detail1:
        heard.append(f"Focus: {event.source.name}")


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(
        hear, "object:announcement", "object:state-changed:focused"
    )
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        if select.select([sys.stdin], [], [], 0.02)[0]:
            if not (line := sys.stdin.readline()):
                break
            try:
                print(json.dumps(answer(*json.loads(line))), flush=True)
            except (GLib.Error, NotImplementedError):  # the tree changed while it was being read
                print("null", flush=True)
