"""What the manual names must exist: pages, files, commands, flags and settings."""

import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from textwrap import dedent

import pytest
from typer.main import get_command

from duelhall.cli import app
from duelhall.formats.scry import settings as scry
from duelhall.formats.solitaire import settings as solitaire

ROOT = Path(__file__).resolve().parents[1]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
MOST_WORDS = 14_000

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def test_the_manual_is_short():
    assert sum(len(page.read_text("utf-8").split()) for page in MANUAL) < MOST_WORDS


def test_the_readme_leads_to_each_page_of_the_three_parts():
    assert {page.parent.name for page in MANUAL} == {"guide", "reference", "develop"}
    linked = re.findall(r"\]\((docs/[^)#]+\.md)", (ROOT / "README.md").read_text("utf-8"))
    assert {ROOT / link for link in linked} == set(MANUAL)


def test_the_readme_repeats_only_figures_that_the_manual_has():
    figures = (ROOT / "docs/reference/figures.md").read_text("utf-8")
    repeated = re.findall(r"\d+,\d{3}|[\d.]+%", (ROOT / "README.md").read_text("utf-8"))
    assert repeated
    assert [figure for figure in repeated if figure not in figures] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    def leads(link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8"))
    assert [link for link in links if not leads(link)] == []


@pytest.fixture(scope="module")
def sources():
    folders = (ROOT / name for name in ("src", "tests", "tools", "benchmarks"))
    return [*ROOT.glob("*.py"), *(it for each in folders for it in each.rglob("*.py"))]


def test_the_pages_that_the_code_names_exist(sources):
    named = {name for path in sources for name in re.findall(r"docs/[\w/-]+\.md", path.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


@each_page
def test_source_files_exist(page, sources):
    named = re.findall(r"(?<![\w./])\w[\w/]*\.py\b", page.read_text("utf-8"))
    assert [name for name in named if not any(path.as_posix().endswith(f"/{name}") for path in sources)] == []


@each_page
def test_commands_take_their_flags(page):
    # "duelhall replay 1" is no command, but the first line of a replay file.
    for line in re.findall(r"(?m)(?:^|`|\$ )duelhall (?!replay 1)([a-z][^`\n#]*)", page.read_text("utf-8")):
        command, words = get_command(app), line.split()
        while words and hasattr(command, "commands"):
            assert words[0] in command.commands, line
            command = command.commands[words.pop(0)]
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", line)) <= flags, line


@pytest.mark.parametrize(
    ("module", "page"), [(solitaire, "solitaire.md"), (scry, "scry.md")], ids=["solitaire", "scry"]
)
def test_each_setting_has_a_description_and_a_row(module, page):
    table = (ROOT / "docs/reference" / page).read_text("utf-8").partition("## Settings")[2]
    keys = {field.name for field in fields(module.Settings)}
    assert {description.key for description in module.DESCRIPTIONS} == keys
    assert set(re.findall(r"(?m)^\| `(\w+)`", table)) == keys
    assert module.Settings.parse(module.Settings().as_dict()) == module.Settings()


def test_the_new_verb_of_the_walk_through_plays():
    steps = (
        (ROOT / "docs/develop/compiler.md").read_text("utf-8").partition("## Adding a verb")[2].partition("\n## ")[0]
    )
    blocks = re.findall(r"(?s)```python\n(.*?)```", steps)
    assert "assert" in blocks[-1]
    # In another process, since a verb cannot be taken back.
    subprocess.run([sys.executable, "-c", "\n".join(map(dedent, blocks))], cwd=ROOT, check=True)
