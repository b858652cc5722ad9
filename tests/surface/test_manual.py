import doctest

from host.resources import ROOT


def test_the_manuals_examples_run_as_shown():
    page = ROOT / "docs" / "python.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed
