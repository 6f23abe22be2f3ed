import subprocess
import sys

RUN = """
import sys
from greta import Agent
Agent().perform('<bml><head id="h" start="0" end="1"/></bml>').save(sys.argv[1])
print(*sys.modules)
"""


def test_the_usual_files_need_no_mesh_rig_or_solver(tmp_path):
    done = subprocess.run([sys.executable, "-c", RUN, tmp_path], capture_output=True, text=True, check=True)
    loaded = done.stdout.split()
    assert "greta.export.plain" in loaded
    assert not [name for name in loaded if name.startswith(("greta.rigs", "greta.avatar", "greta.ik.solver"))]
