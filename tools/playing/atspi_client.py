"""A screen reader on AT-SPI, in a script for the system's Python, which has pyatspi.

Each line of input is an order in JSON, and is answered by a line that describes the window.
"""

import json
import sys
import time

import pyatspi
from gi.repository import GLib

_PATIENCE = 30.0
_ON = (pyatspi.STATE_CHECKED, pyatspi.STATE_PRESSED)
announced = []


def wait_for(condition, seconds=_PATIENCE):
    ends = time.monotonic() + seconds
    while time.monotonic() < ends:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := condition():
            return found
        time.sleep(0.01)
    return None


def find_window():
    windows = (each for app in pyatspi.Registry.getDesktop(0) if app for each in app)
    return next((each for each in windows if each and each.childCount), None)


def described(node):
    return {
        "id": node.get_accessible_id(),
        "role": node.getRoleName(),
        "label": node.name,
        "value": node.description,
        "focused": node.getState().contains(pyatspi.STATE_FOCUSED),
        "checked": any(map(node.getState().contains, _ON)),
    }


def read(window):
    """None if the screen changed while it was being read."""
    try:
        return [described(node) for node in list(window[0])]
    except (GLib.Error, AttributeError, IndexError):
        return None


def obey(window, verb, name):
    if verb == "listen":
        return
    node = next(node for node in window[0] if node.get_accessible_id() == name)
    if verb == "click":
        node.queryAction().doAction(0)
    elif verb == "focus":
        node.queryComponent().grabFocus()
    else:
        value = node.queryValue()
        value.currentValue += value.minimumIncrement


def main():
    pyatspi.Registry.registerEventListener(
        lambda event: announced.append(event.any_data), "object:announcement"
    )
    window = wait_for(find_window)
    for line in sys.stdin:
        verb, name, seconds = json.loads(line)
        obey(window, verb, name)
        wait_for(lambda: announced, seconds)
        nodes = wait_for(lambda: read(window))
        print(json.dumps({"heard": " ".join(announced), "nodes": nodes}), flush=True)
        announced.clear()


main()
