"""JUnit XML, which most CI systems can show."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from fuzz.report.terminal import printable
from fuzz.results.stats import Stats

FAILURE, ERROR, SKIPPED = "failure", "error", "skipped"


@dataclass(frozen=True)
class Case:
    """`result` is one of the above, or empty for a pass."""

    name: str
    result: str = ""
    message: str = ""


def document(suite: str, cases: Sequence[Case], seconds: float) -> str:
    counts = Counter(case.result for case in cases)
    totals = {"tests": len(cases), "failures": counts[FAILURE], "errors": counts[ERROR]}
    totals |= {"skipped": counts[SKIPPED]}
    attributes = {key: str(count) for key, count in totals.items()}
    root = ElementTree.Element("testsuites")
    element = ElementTree.SubElement(
        root, "testsuite", attributes, name=suite, time=f"{seconds:.1f}"
    )
    for case in cases:
        test = ElementTree.SubElement(
            element, "testcase", classname=suite, name=printable(case.name)
        )
        if case.result:
            ElementTree.SubElement(test, case.result, message=printable(case.message))
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, "unicode") + "\n"


def of_smoke(stats: Stats) -> str:
    """A case for the run itself, and a failure for each new bug or unexplained hit."""
    problem = "; ".join(stats.shortfalls)
    cases = [Case("compiles its programs", ERROR if problem else "", problem)]
    cases += [Case(item.file, FAILURE, item.title) for item in stats.new_bugs]
    cases += [Case(Path(file).name, FAILURE, title) for file, title in stats.unexplained.items()]
    return document("stridefuzz.smoke", cases, stats.seconds)
