"""The manual keeps up with the product."""

import re
import shlex
from pathlib import Path

import typer

from afterwit.cli.main import app
from tests.support.processes import Service

ROOT = Path(__file__).parents[2]
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "CONTRIBUTING.md",
    *sorted(ROOT.glob("docs/**/*.md")),
]


def command_names(command, path=()):
    if not hasattr(command, "commands"):
        yield " ".join(path)
    for name, child in getattr(command, "commands", {}).items():
        if not child.hidden:
            yield from command_names(child, (*path, name))


def test_every_command_is_documented():
    page = (ROOT / "docs/reference/commands.md").read_text()
    assert [name for name in command_names(typer.main.get_command(app)) if f"`{name}`" not in page] == []


def test_every_example_uses_commands_and_flags_that_exist():
    blocks = [
        block
        for page in PAGES
        for block in re.findall(r"```(?:sh|console)\n(.*?)```", page.read_text(), re.DOTALL)
    ]
    examples = re.findall(
        r"^(?:\$ )?afterwit ((?:--|\w).*)", "".join(blocks).replace("\\\n", ""), re.MULTILINE
    )
    assert examples
    for example in examples:
        command, words = typer.main.get_command(app), shlex.split(example, comments=True)
        while words and words[0] in getattr(command, "commands", {}):
            command = command.commands[words.pop(0)]
        flags = {flag for parameter in command.params for flag in parameter.opts + parameter.secondary_opts}
        assert {word for word in words if word.startswith("--")} <= flags, example
        assert not (hasattr(command, "commands") and words and not words[0].startswith("--")), example


def test_the_documented_routes_are_the_routes(api):
    paths = api.get("/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    documented = set(
        re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) /\S*)`", (ROOT / "docs/reference/api.md").read_text())
    )
    assert documented == routes | {"POST /mcp"}


def test_every_link_leads_to_a_file_and_the_readme_names_every_page():
    def targets(page):
        return {(page.parent / link).resolve() for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text())}

    assert [target for page in PAGES for target in targets(page) if not target.exists()] == []
    assert {page.resolve() for page in PAGES[1:]} <= targets(PAGES[0])


def test_every_link_to_a_section_finds_its_heading():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    links = [
        (page, *link) for page in PAGES for link in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", page.read_text())
    ]
    assert links
    assert [
        (page.name, path, anchor)
        for page, path, anchor in links
        if anchor not in anchors(page.parent / path if path else page)
    ] == []


def test_every_test_that_a_guarantee_names_exists():
    page = (ROOT / "docs/how-it-works/guarantees.md").read_text()
    named = re.findall(r"`((?:\w+/)+test_\w+\.py)`", page)
    assert named
    assert [name for name in named if not (ROOT / "tests" / name).exists()] == []


def test_the_readmes_example_prints_what_it_shows(database_url, tmp_path):
    def without_ids_and_dates(text):
        return re.sub(r"\b[0-9a-f]{8}\b|\d{4}-\d\d-\d\d", "_", text).split()

    (example,) = re.findall(r"```console\n(.*?)```", PAGES[0].read_text(), re.DOTALL)
    with Service(tmp_path, database_url).up() as service:
        for step in example.split("$ afterwit ")[1:]:
            command, _, shown = step.partition("\n")
            printed = service.run(*shlex.split(command)).stdout
            assert without_ids_and_dates(printed) == without_ids_and_dates(shown)
