"""Shorthand for the conversation routes."""

import dataclasses
from urllib.parse import quote

from tests.support.service import PROJECT, Api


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
    )["results"]:
        turns += page
    return turns


def chatter(start, count):
    """Messages numbered from `start`, by the user and the assistant in turn."""
    roles = ("assistant", "user")
    return [said(f"Remark {n} about the weather.", roles[n % 2]) for n in range(start, start + count)]


def known(api, id, **params):
    return [memory["content"] for memory in context(api, id, **params)["user_memories"]]


def summary_file(api):
    (path,) = api.runtime.settings.home.glob("conversations/*/*/summary.md")
    return path


def reconfigured(api, **settings):
    """Another service on the same database, for the same user."""
    runtime = dataclasses.replace(api.runtime, settings=api.runtime.settings.model_copy(update=settings))
    return Api(runtime, api.caller)
