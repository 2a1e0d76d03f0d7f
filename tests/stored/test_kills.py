import subprocess
import sys
from pathlib import Path


def test_a_server_that_is_killed_outright_loses_no_acknowledged_move():
    script = Path(__file__).parents[2] / "benchmarks/kills.py"
    ran = subprocess.run([sys.executable, script, "2"], capture_output=True, text=True, check=False)
    assert (ran.returncode, ran.stdout.count("0 times found lacking")) == (0, 4), ran.stderr
