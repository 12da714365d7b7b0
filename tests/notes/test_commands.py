"""The commands, against a service in a process of its own."""

import pytest

from tests.support.databases import empty_database
from tests.support.processes import Service, wait_until


@pytest.fixture(scope="module")
def service(server_url, tmp_path_factory):
    with empty_database(server_url) as url, Service(tmp_path_factory.mktemp("notes"), url) as service:
        service.up()
        yield service


def paths(service):
    return [note["path"] for note in service.http.get("/api/notes").json()["results"]]


def test_notes_are_saved_edited_by_hand_and_found(service, tmp_path):
    service.run("notes", "init")
    service.run("notes", "save", "knowledge/bees", "--title", "Bees", input="Hives face south.\n")
    service.run("notes", "update", "knowledge/bees.md", "Honey is taken in July.", "--append")
    file = service.home / "notes/knowledge/bees.md"
    assert service.run("notes", "get", "knowledge/bees").stdout == file.read_text()
    assert file.read_text().endswith("Hives face south.\n\nHoney is taken in July.\n")
    file.rename(file.with_name("hives.md"))
    (outside := tmp_path / "MEMORY.md").write_text("The kiln fires at dawn.\n")
    service.run("notes", "watch", str(outside))
    wait_until(lambda: {"knowledge/hives.md", str(outside)} <= set(paths(service)))
    assert service.run("notes", "search", "honey").stdout.startswith("knowledge/hives.md\t")
    assert service.run("notes", "get", "../token", check=False).code == 2


def test_an_append_from_a_pipe_is_made_along_with_a_new_label(service):
    service.run("notes", "save", "log", "Monday was quiet.")
    service.run("notes", "update", "log", "--append", "--tag", "ops", input="Tuesday was not.")
    service.run("notes", "update", "log", "--title", "Log", input="This belongs to the script.")
    note = service.run("notes", "get", "log", "--json").json
    assert (note["content"], note["tags"]) == ("Monday was quiet.\n\nTuesday was not.", ["ops"])


def test_an_import_ends_though_the_model_has_failed(database_url, tmp_path):
    (file := tmp_path / "CLAUDE.md").write_text("- Never mock the database.\n")
    with Service(tmp_path, database_url, model=tmp_path / "no-model").up(wait_for_model=False) as service:
        imported = service.run("import", file)
    assert "Learned 1 memory" in imported.stdout and "embedding model" in imported.stderr


def test_another_machine_syncs_its_folder(service, tmp_path):
    service.http.post("/api/notes/save", json={"path": "theirs.md", "content": "From the service."})
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/mine.md").write_text("From the laptop.\n")
    env = {"AFTERWIT_HOME": str(tmp_path), "AFTERWIT_URL": service.url, "AFTERWIT_TOKEN": service.token}
    assert "Sent mine.md" in service.run("notes", "sync", env=env).stdout
    assert (tmp_path / "notes/theirs.md").read_text().endswith("From the service.\n")
    assert (service.home / "notes/mine.md").read_text() == "From the laptop.\n"


def test_a_memory_file_is_imported_once_and_a_dry_run_stores_nothing(service, tmp_path):
    file = tmp_path / "CLAUDE.md"
    file.write_text("# Rules\n\n- Never mock the database.\n- Write commit subjects in English.\n", "utf-16")
    runs = [
        service.run("import", str(file), "--project", "shop", "--json", *flags).json
        for flags in (["--dry-run"], [], [])
    ]
    assert [len(run["learned"]) for run in runs] == [2, 2, 0]
    stored = service.http.get("/api/learnings", params={"project": "shop"}).json()["results"]
    assert {(each["type"], each["context"], each["origin"]) for each in stored} == {
        ("INSTRUCTION", "Rules", "import")
    }
