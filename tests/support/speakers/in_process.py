"""The service and the satellite driver on a thread of the test's own, with tones for speech."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial

from tests.support import tones
from tests.support.piper_voices import SingleTake
from tests.support.speakers.processes import eventually
from tests.support.speakers.wyoming_client import Client
from voicehost.channels.wyoming.info import service_info
from voicehost.channels.wyoming.marks import RecentReplies
from voicehost.channels.wyoming.requests import Service
from voicehost.channels.wyoming.server import Server, listen_address
from voicehost.dialogue.effects import Alert
from voicehost.runtime.conversation import Watcher
from voicehost.runtime.exchanges import Exchanges
from voicehost.runtime.household import Household
from voicehost.runtime.speech_engines import SpeechEngines
from voicehost.speech.synthesis.synthesiser import Synthesiser
from voicehost.storage.config import Config

_APPLES = {"seed": 0, "chance": {"dice": ["apple"] * 50}}


class AppleHousehold(Household):
    """Mia plays alone, and alerts are only noted. Without other `settings`, every roll is an apple."""

    def __init__(self, saves, settings=_APPLES, has_meaning=False):
        super().__init__(Config(players=("Mia",)), settings, saves)
        self.has_meaning, self.calls = has_meaning, []

    def _alert(self, effect, bed, conversation):
        if isinstance(effect, Alert):
            self.calls.append("help")


@contextmanager
def tone_engines(lead_in=0.0):
    with closing(Synthesiser(SingleTake(tones.WarbleVoice()))) as synthesiser:
        yield SpeechEngines(tones.ToneRecogniser(), synthesiser, lead_in, detector=tones.loudness_detector)


class _Leaving(Watcher):
    def __init__(self, closed):
        self.closed = closed


@contextmanager
def running(work):
    async def main():
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(16))
        started.append(
            partial(asyncio.get_running_loop().call_soon_threadsafe, asyncio.current_task().cancel)
        )
        with suppress(asyncio.CancelledError):
            await work()

    started = []
    thread = threading.Thread(target=asyncio.run, args=(main(),), daemon=True)
    thread.start()
    cancel = eventually(lambda: started)[0]
    try:
        yield
    finally:
        cancel()
        thread.join(20)
        assert not thread.is_alive()


@contextmanager
def serving(saves, allow=(), lead_in=0.0):
    """A client, which also shows what the service logged and how often it called a grown-up."""
    log, conversations, household = [], {}, AppleHousehold(saves)

    def note(conversation, speaker):
        conversations[speaker.name] = conversation
        conversation.watch(_Leaving(partial(conversations.pop, speaker.name)))

    household.on_new.append(note)
    with tone_engines(lead_in) as engines, closing(household):
        service = Service(service_info("tones", "warble"), Exchanges(household), engines, RecentReplies())
        with running(Server(listen_address("tcp://127.0.0.1:0", allow), service, log.append).run):
            client = Client(int(eventually(lambda: log)[0].rpartition(":")[2]))
            client.log, client.calls, client.conversations = log, household.calls, conversations
            client.recogniser, client.timeline = engines.recogniser, service.timeline
            yield client
