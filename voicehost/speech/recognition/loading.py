"""Choose a recogniser and load it."""

from voicehost.speech.recognition.recogniser import Recogniser
from voicehost.storage.models.store import loading, model_folder, vosk_folder


def load_recogniser(
    name: str = "auto", *, fetch: bool = True, threads: int = 1, workers: int = 0
) -> Recogniser:
    """`auto` is the measured one, Moonshine. Only the one that is chosen has its libraries imported.

    Vosk works in small steps as the sound arrives, so needs no `workers`.
    """
    if name == "vosk":
        from voicehost.speech.recognition.vosk import Vosk

        with loading(folder := vosk_folder(fetch=fetch)):
            return Vosk(folder)
    from voicehost.speech.recognition.moonshine.recogniser import Moonshine

    with loading(folder := model_folder("moonshine", fetch=fetch)):
        return Moonshine(folder, threads=threads, workers=workers)
