"""For each speaker of the test part, a calibration that was fitted without them."""

import json
import zlib
from pathlib import Path

from voicehost.speech.recognition.moonshine.calibration import Calibration, Features

FOLDS, FOLDS_FILE = 8, Path(__file__).with_suffix(".json")


def fold_of(case):
    return zlib.crc32(case.speaker.encode()) % FOLDS


def calibration_without(case):
    weights, sure, unsure = json.loads(FOLDS_FILE.read_text())[fold_of(case)]
    return Calibration(Features(*weights), sure, unsure)
