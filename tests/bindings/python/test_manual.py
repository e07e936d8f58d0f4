"""Runs the manual's `pycon` blocks as doctests, and each `python` block against the text below."""

import doctest
import inspect
import re
from pathlib import Path

import pytest

import bagh

PAGE = Path(__file__).parents[3] / "docs" / "programs.md"
PROGRAMS = re.findall(r"```python\n(.*?)```\s+```text\n(.*?)```", PAGE.read_text(), re.DOTALL)


def run_session(text):
    session = doctest.DocTestParser().get_doctest(text, {}, PAGE.name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert attempted > 0
    assert failed == 0


def test_the_sessions_answer_as_shown():
    run_session("\n".join(re.findall(r"```pycon\n(.*?)```", PAGE.read_text(), re.DOTALL)))
    run_session(bagh.__doc__)


@pytest.mark.parametrize(("program", "shown"), PROGRAMS, ids=range(len(PROGRAMS)))
def test_the_programs_print_what_is_shown(program, shown, capsys):
    assert len(PROGRAMS) == PAGE.read_text().count("```python")
    exec(program, {})
    assert capsys.readouterr().out == shown


def test_every_public_name_is_in_the_manual_and_has_a_docstring():
    for name in set(bagh.__all__) - {"Side", "Winner", "ReviewedMove", "SideSummary", "ExamPart"}:
        assert name in PAGE.read_text()
        assert inspect.getdoc(getattr(bagh, name))
