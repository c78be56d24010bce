"""Whether a turn was meant for the host, or was only overheard."""

from dataclasses import replace

from voicehost.language.understanding.menu import Menu
from voicehost.speech.endpointing.background import Background
from voicehost.speech.endpointing.utterance import Utterance
from voicehost.speech.recognition.recogniser import Hearing
from voicehost.speech.recognition.transcript import chant_in


def is_plain_call(hearing: Hearing, menu: Menu) -> bool:
    """Long talk often holds a guessed word, or something that might be a danger. Neither is enough."""
    is_clear = hearing.verdict == "sure" or chant_in(hearing.text) is not None
    return (is_clear and menu.listed.read(hearing.text).urgency > 0) or menu.read(hearing.text).urgency > 1


def _is_a_televisions_call(utterance: Utterance, menu: Menu, background: Background) -> bool:
    """A television is full of dangers. A listed call always counts, and so does all that a player says."""
    text, levels = utterance.hear().text, utterance.levels
    gist = menu.read(text)
    if not gist.urgency or menu.listed.read(text).urgency or background.is_a_player(levels):
        return False
    return utterance.is_a_grown_ups or (gist.is_faint and background.resembles(levels))


def judge_turn(utterance: Utterance, menu: Menu, background: Background, *, cut: bool) -> Hearing:
    """Background talk is no answer, and not even a failed try. `cut`: it would not end by itself."""
    hearing, levels = utterance.hear(), utterance.levels
    if _is_a_televisions_call(utterance, menu, background):
        hearing = Hearing("nothing")
    if hearing.verdict == "noise" or is_plain_call(hearing, menu):
        return hearing
    if hearing.verdict == "sure" and not cut:
        if hearing.text in menu.phrases:
            background.note_answer(levels)
            return hearing
        if not background.resembles(levels):
            return hearing
    is_a_player = background.is_a_player(levels)
    background.note_unread(utterance.take_levels() or levels)
    if cut and is_a_player and hearing.text:
        return replace(hearing, verdict="unsure")
    return Hearing("noise") if cut or background.resembles(levels) else hearing
