"""tests/compatibility/N has files as format version N stores them. Never edit them: add a folder for a new version."""

import shutil
from pathlib import Path

import pytest
from conftest import ROOT, tora


@pytest.mark.parametrize(
    "version", sorted(path.parent.name for path in ROOT.glob("tests/compatibility/*/catalog.yaml"))
)
def test_stored_files_still_open(version):
    shutil.copytree(ROOT / "tests/compatibility" / version, ".", dirs_exist_ok=True)
    options = [
        "--libtorch",
        "snapshot.json",
        "--allowlist",
        "catalog.yaml",
        "--ports",
        "ports.yaml",
        "--waivers",
        "waivers.yaml",
    ]
    assert "1 verified, 1 missing" in tora("gen", *options, "--out", "out", "--fail-on", "mismatch").stdout
    (node,) = Path("out/nodes").iterdir()
    assert all(f'"{text}"' in node.read_text() for text in ("Again", "Light", "Lights", "Make it bright."))
    assert not Path("out/stale.txt").exists()

    assert "1 done, 1 pending" in tora("review", "status", "--work", ".").stdout
    Path("answers.json").write_text('[{"namespace": "Lights::Dim", "ids": [1]}]')
    tora("review", "apply", "--answers", "answers.json", "--work", ".")
    tora("review", "finish", "--work", ".")
    assert "Lights::Bright" in Path("catalog.yaml").read_text()


def test_the_api_of_a_stored_snapshot_still_opens():
    def explained(name):
        return tora("explain", name, ROOT / "tests/compatibility/2/snapshot.json").stdout

    assert "class c10::Lamp : c10::Box<int32_t>  (ATen/ATen.h, 24 bytes)" in explained("at::Lamp")
    assert "c10::Lamp::dim(Hue hue = red) -> void" in explained("c10::Lamp::dim")
    assert "c10::Hue::green = 1" in explained("c10::green")
    assert "#define GLOW(x)" in explained("GLOW")
    assert "exported by torch_cpu" in explained("_ZN2at4_ops5shine4callERKNS_6TensorEb")


@pytest.mark.parametrize("version, code", [("2", 3), ("3", 0)])
def test_only_a_snapshot_of_format_3_knows_the_operators_outside_aten(version, code):
    Path("list.yaml").write_text("- quantized::shine")
    tora("check", "list.yaml", "--to", ROOT / "tests/compatibility" / version / "snapshot.json", code=code)
