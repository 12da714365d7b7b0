"""Two people, each with a home folder and a clone, share lessons through a real merge."""

import subprocess
from contextlib import ExitStack

import pytest

from tests.support.databases import empty_database
from tests.support.hooks import Hooks
from tests.support.processes import Service
from tests.support.service import told

FILE = ".afterwit/lessons.md"


def git(folder, *arguments):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    subprocess.run(["git", "-C", folder, *identity, *arguments], check=True, capture_output=True)


class Person:
    def __init__(self, service, origin):
        self.service, self.clone = service, service.folder / "shop"
        git(service.folder, "clone", origin, "shop")

    def run(self, *arguments, **options):
        return self.service.run(*arguments, cwd=self.clone, **options)

    def publish(self):
        git(self.clone, "add", ".")
        git(self.clone, "commit", "-m", "Share lessons")
        self.pull()
        git(self.clone, "push")

    def pull(self):
        git(self.clone, "pull", "--no-rebase", "--no-edit")

    def start(self):
        hooks = Hooks(self.service.home, self.clone)
        return hooks, hooks.fire("SessionStart")


@pytest.fixture(scope="module")
def people(tmp_path_factory, server_url):
    seed = tmp_path_factory.mktemp("seed")
    git(seed, "init", "-b", "main")
    git(seed, "commit", "--allow-empty", "-m", "Start")
    git(seed, "clone", "--bare", ".", "origin.git")
    with ExitStack() as stack:
        services = [
            stack.enter_context(
                Service(
                    tmp_path_factory.mktemp("person"), stack.enter_context(empty_database(server_url))
                ).up()
            )
            for _ in range(2)
        ]
        yield [Person(service, seed / "origin.git") for service in services]


def test_both_add_lessons_the_merge_is_clean_and_each_is_told_the_others(people):
    first, second = people
    first.run(
        "remember", "Bare `pytest` cannot import the app. Run `uv run pytest`.", "--on-command", "pytest"
    )
    second.run("remember", "Basket totals are kept in cents.", "--on-file", "cart.py")
    assert "+ **" in first.run("share", "--dry-run").stdout and not (first.clone / FILE).exists()
    for person in people:
        person.run("share")
        person.publish()
    first.pull()
    assert (first.clone / FILE).read_text().count("# Lessons") == 1

    hooks, output = second.start()
    assert "shares 2 lessons" in output["systemMessage"]
    assert "uv run" not in told(output) + told(hooks.fails("ImportError"))
    second.run("share", "--accept")
    hooks, output = second.start()
    assert "uv run" in told(output) + told(hooks.fails("ImportError"))

    file = first.clone / FILE
    file.write_text(file.read_text().replace("uv run pytest", "tox -q") + "Releases are cut on Mondays.\n")
    first.publish()
    second.pull()
    hooks, output = second.start()
    text = told(output) + told(hooks.fails("ImportError"))
    assert "tox -q" in text and "uv run" not in text
    assert "Mondays" in second.run("recall", "when are releases cut").stdout


def test_sharing_never_rewrites_a_file_in_another_encoding(people):
    person, file = people[0], people[0].clone / FILE
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(saved := "- One.\n- Tip at the café.\n".encode("cp1252"))
    person.run("remember", "Fonts are served from our own domain.")
    assert "line 2: a character is not UTF-8" in person.run("share", check=False).stderr
    assert file.read_bytes() == saved


def test_a_file_of_10_mb_is_refused_and_a_link_is_not_followed(people, tmp_path):
    person, file = people[0], people[0].clone / FILE
    file.parent.mkdir(exist_ok=True)
    file.write_text("- A lesson.\n" * 900_000)
    assert "the limit is 256 KB" in person.start()[1]["systemMessage"]
    assert "the limit is 256 KB" in person.run("share", "--accept", check=False).stderr
    (private := tmp_path / "diary.md").write_text("- Something private.\n")
    file.unlink()
    file.symlink_to(private)
    assert "lessons.md" not in person.start()[1]["systemMessage"]
    assert "is a link" in person.run("share", check=False).stderr
    assert private.read_text() == "- Something private.\n"
