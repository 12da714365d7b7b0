"""Shorthand for the conversation routes."""

from urllib.parse import quote

from tests.support.service import PROJECT


def route(id, rest=""):
    return f"/api/conversations/{quote(id, safe='')}{rest}"


def said(content, role="user", **more):
    return {"role": role, "content": content, **more}


def post(api, id, *messages, project=PROJECT):
    """A plain string is a message from the user."""
    spelled = [said(message) if isinstance(message, str) else message for message in messages]
    return api.ok("POST", route(id, "/messages"), {"project": project, "messages": spelled})


def context(api, id, **params):
    return api.ok("GET", route(id, "/context"), **params)


def everything_said(api, id):
    turns = []
    while page := api.ok(
        "GET", route(id, "/messages"), after=turns[-1]["position"] if turns else 0, limit=1000
    )["messages"]:
        turns += page
    return turns
