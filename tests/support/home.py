"""The real `voicehost home`, on this computer alone."""

import subprocess
import sys
import threading

from tests.support.pulse import wait_until
from tests.support.speakers.child import times_called


class HomeCommand:
    def __init__(self, *flags, python=sys.executable, module="voicehost", **settings):
        self._command = [python, "-m", module, "home", "--at", "127.0.0.1", "--captions"]
        self._command += map(str, flags)
        self._settings, self.lines = settings, []
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.kill()
        assert "Traceback" not in self.output, self.output

    @property
    def output(self):
        return "\n".join(self.lines)

    def start(self):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(self._command, text=True, **pipes, **self._settings)
        earlier = len(self.printed("grown-up"))
        threading.Thread(target=self._read, args=(self.process,), daemon=True).start()
        self.wait_for(lambda: len(self.printed("grown-up")) > earlier)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def printed(self, kind):
        """Such as `screen`, or `[tablet-1] heard`."""
        return [line.removeprefix(f"{kind}: ") for line in self.lines if line.startswith(f"{kind}: ")]

    def has_heard_a_call(self):
        return times_called(self.printed("[tablet-1] heard")) > 0

    def wait_for(self, condition, seconds=120):
        wait_until(lambda: condition() or self.process.poll() is not None, seconds, lambda: self.output)
        assert self.process.poll() is None or condition(), self.output

    def _read(self, process):
        with process.stdout as stream:
            self.lines.extend(map(str.rstrip, stream))
