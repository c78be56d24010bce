"""An offline voice host for young children's board games. docs/api.md says what is public."""

from voicehost.api import Host
from voicehost.dialogue.reply import Reply
from voicehost.errors import VoicehostError

__all__ = ["Host", "Reply", "VoicehostError"]
