"""A recogniser that runs the network only once for each sound and menu."""

import zlib

from voicehost.speech.recognition.moonshine.recogniser import Moonshine
from voicehost.storage.models.store import model_folder


class Remembering(Moonshine):
    def __init__(self):
        super().__init__(model_folder("moonshine"))
        self._found = {}

    def find(self, audio, phrases, speed, lora_scale=1.0):
        key = (zlib.crc32(audio), phrases, speed, lora_scale)
        if key not in self._found:
            self._found[key] = super().find(audio, phrases, speed, lora_scale)
        return self._found[key]
