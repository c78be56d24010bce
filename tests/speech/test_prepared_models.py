import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import pytest

from voicehost.errors import VoicehostError
from voicehost.storage.models.prepared import open_network, prepared


@pytest.fixture
def scaling(tmp_path, monkeypatch):
    """Opens a network that multiplies by the number in a file. Returns its answer to 1."""
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path / "models"))
    source = tmp_path / "factor"
    source.write_text("2")

    def build():
        run.builds += 1
        header = '<ir_version: 8, opset_import: ["" : 18]>'
        model = onnx.parser.parse_model(header + "g (float[999] x) => (float[999] y) { y = Mul (x, w) }")
        weights = np.full(999, float(source.read_text()), np.float32)
        model.graph.initializer.append(onnx.numpy_helper.from_array(weights, "w"))
        return model.SerializeToString()

    def run():
        return open_network("scale", [source], build).run(None, {"x": np.ones(999, np.float32)})[0][-1]

    run.builds = 0
    return run


def test_it_is_built_once_for_each_source_and_only_the_latest_is_kept(scaling, tmp_path):
    assert (scaling(), scaling(), scaling.builds) == (2, 2, 1)
    (tmp_path / "factor").write_text("3")
    assert (scaling(), scaling.builds) == (3, 2)
    assert len(list(tmp_path.rglob("network.onnx"))) == 1


@pytest.mark.parametrize("damage", [lambda content: content[:20], lambda content: bytes(len(content))])
@pytest.mark.parametrize("name", ["network.onnx", "weights", "contents.json"])
def test_a_damaged_copy_is_made_again(scaling, tmp_path, name, damage):
    scaling()
    (file,) = tmp_path.rglob(name)
    file.write_bytes(damage(file.read_bytes()))
    assert (scaling(), scaling(), scaling.builds) == (2, 2, 2)


def test_a_cache_that_cannot_be_written_is_explained(scaling, tmp_path):
    (tmp_path / "models").touch()
    with pytest.raises(VoicehostError, match=r"cannot write to .*\.cache .*VOICEHOST_MODELS"):
        scaling()


def test_two_that_prepare_at_once_share_the_first_that_is_finished(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    both_making = threading.Barrier(2, timeout=20)

    def make(folder):
        (folder / "weights").write_text("whole")
        both_making.wait()

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: prepared("toy", "1", make), range(2))
    assert [first] == [second] == list((tmp_path / ".cache").iterdir())
    assert (first / "weights").read_text() == "whole"


def test_a_fault_in_preparing_is_raised_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    with pytest.raises(ZeroDivisionError):
        prepared("toy", "1", lambda folder: (folder / "weights").write_text("half") / 0)
    assert not list((tmp_path / ".cache").iterdir())
