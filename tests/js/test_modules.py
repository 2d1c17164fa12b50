import re
import subprocess
from pathlib import Path

from tests.support.processes import programs


def test_the_pure_modules_pass_under_nodes_runner():
    command = [programs.require("Node", ["node"], "nodejs"), "--test", "--test-reporter=tap"]

    result = subprocess.run(
        command, cwd=Path(__file__).parent, capture_output=True, text=True, timeout=120
    )

    assert result.returncode == 0, result.stdout + result.stderr
    assert re.search(r"^# pass [1-9]", result.stdout, re.MULTILINE)
