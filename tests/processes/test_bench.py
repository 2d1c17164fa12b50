"""The benchmarks still run. At this size their figures mean nothing."""

import re
import subprocess
import sys

import pytest

from tests.support.processes import hard_table, programs
from tests.support.processes.servers import ROOT

pytestmark = pytest.mark.thorough


def bench():
    for require in (programs.redis_server, programs.pgbouncer, programs.chromium):
        require()
    programs.git(ROOT)
    programs.require("npm", ["npm"], "npm")
    hard_table.built()
    command = [ROOT / "scripts" / "bench", "--tiny", "--runs", "1"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=1500)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_all_three_servers_take_the_load_and_every_section_prints_its_table():
    report = bench()

    for server in ("dicehop", "colyseus", "textbook"):
        assert re.search(rf"\| {server}[^|]*\| all \| [\d.,]+ / [\d.,]+ \| [\d.,]+ /", report), (
            report
        )
    for row in (
        "Building Hard's table",
        "Judging a game of `bunny-3`",
        "Commonest par",
        "Two who never think",
        "Frames a second",
        "dicehop ÷ textbook",
        "waves of requests",
        "rows written",
        "An old account on PostgreSQL",
        "lessons end",
        "each given up",
        "Connections to PostgreSQL",
        "finishing",
        "moved again",
        "MB |",
    ):
        assert row in report


def test_the_reports_benchmark_plays_its_races_and_prints_its_table(tmp_path):
    sizes = ["--small", "15", "--large", "30", "--pupils", "4", "--requests", "1"]
    command = [sys.executable, "-m", "bench.pages.reports", tmp_path, *sizes]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, cwd=ROOT)
    assert result.returncode == 0, result.stderr
    assert re.search(r"\| 15 races .*\| 30 races ", result.stdout)
