"""Collects the folders named by `voicehost_transcripts` in the pytest configuration, a test a file."""

import warnings
from collections.abc import Generator, Iterator
from pathlib import Path

import pytest

from voicehost.devtools.transcripts.parsing import find_transcripts
from voicehost.devtools.transcripts.report import describe_failures, describe_slips
from voicehost.devtools.transcripts.runner import replay_file
from voicehost.errors import VoicehostError

_OPTION = "voicehost_transcripts"
_MEANING = "voicehost_meaning"
_STRICT = "voicehost_strict"
_FILES = pytest.StashKey[frozenset[Path]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(_OPTION, "folders of voicehost transcripts, to run as tests", type="paths")
    parser.addini(
        _MEANING, "false keeps to the listed phrases, and needs no model", type="bool", default=True
    )
    parser.addini(
        _STRICT, "fail a line that may pass by mistake; false only warns", type="bool", default=True
    )


def pytest_configure(config: pytest.Config) -> None:
    folders: list[Path] = [folder.resolve() for folder in config.getini(_OPTION)]
    here = config.invocation_params.dir
    searched = [(here / place.partition("::")[0]).resolve() for place in config.args]
    wanted = [f for f in folders if any(f.is_relative_to(s) or s.is_relative_to(f) for s in searched)]
    is_whole_run = config.args_source is not pytest.Config.ArgsSource.ARGS and here == config.rootpath
    if is_whole_run:
        # A bare `pytest` must not pass over folders that lie outside `testpaths`.
        config.args += [str(folder) for folder in folders if folder not in wanted]
        wanted = folders
    try:
        for folder in wanted:
            if not folder.exists():
                raise VoicehostError(f"{folder} does not exist; check the path.")
        config.stash[_FILES] = frozenset(path.resolve() for path in find_transcripts(wanted))
    except VoicehostError as error:
        raise pytest.UsageError(f"{_OPTION}: {error}") from None


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(
    file_path: Path, parent: pytest.Collector
) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
    others = yield
    files = parent.config.stash[_FILES]
    # In place of the others, since pytest takes a .txt file on its command line for a doctest.
    return [TranscriptFile.from_parent(parent, path=file_path)] if file_path.resolve() in files else others


class TranscriptWarning(UserWarning):
    """A line that may pass by mistake."""


class TranscriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield TranscriptTest.from_parent(self, name=self.path.stem)


class TranscriptTest(pytest.Item):
    def runtest(self) -> None:
        result = replay_file(self.path, meaning=self.config.getini(_MEANING))
        faults = [describe_failures(result), str(result.error or "")]
        if self.config.getini(_STRICT):
            faults += describe_slips(result, strict=True)
        else:
            for line, problem in result.slips:
                warnings.warn_explicit(problem, TranscriptWarning, str(self.path), line)
        if problems := "\n".join(filter(None, faults)):
            pytest.fail(problems, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"transcript {self.name}"
