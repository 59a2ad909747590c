"""What a run says at its end."""

from pathlib import Path

from fuzz.report import page
from fuzz.report.progress import summary
from fuzz.results.stats import Stats


def test_many_unexplained_hits_do_not_bury_the_findings():
    stats = Stats(1)
    stats.unexplained = {f"{number}.yaml": f"<hit {number}>" for number in range(50)}
    text, section = summary(stats, Path(".fuzz")), page._run_section(stats, [])
    assert text.count("<hit") == 10 and "and 40 more" in text
    assert summary(stats, None).count("<hit") == 50
    assert section.partition("<details")[2].count("&lt;hit") == 50 and "<hit" not in section
