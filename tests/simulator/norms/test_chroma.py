import os
import subprocess
import sys

import pytest

BESIDE_A_USERS_OWN = """
import numpy as np
from simulator.norms.chroma import Neighbours
ours = Neighbours(np.eye(3, dtype="float32"), ["a", "b", "b"])
import chromadb
theirs = chromadb.EphemeralClient()
rows, _ = ours.nearest(np.array([3, 1, 2], "float32"), 3, ["b"])
print(*rows, theirs.count_collections(), theirs.get_settings().allow_reset)
"""


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8"])
def test_it_writes_no_file_and_keeps_apart_from_another_program(write, pytestconfig, encoding):
    folder = write(".env", "ALLOW_RESET=true\n", encoding).parent
    environment = os.environ | {"PYTHONPATH": str(pytestconfig.rootpath), "TMPDIR": str(folder)}
    command = [sys.executable, "-c", BESIDE_A_USERS_OWN]
    said = subprocess.check_output(command, cwd=folder, env=environment)
    assert said.split() == [b"2", b"1", b"0", b"False"]
    assert [each.name for each in folder.iterdir()] == [".env"]
