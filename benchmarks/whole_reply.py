"""A reply's sound for whoever can wait for it, which play never does."""

from voicehost.speech.synthesis.reply_audio import ReplyAudio


def perform(parts, synthesiser):
    """At `VOICE_RATE`, a sentence at a time."""
    reply_audio = ReplyAudio(parts, synthesiser)
    try:
        while not reply_audio.finished:
            if (piece := reply_audio.next(None)) and len(piece.audio):
                yield piece.audio
    finally:
        reply_audio.cancel()
