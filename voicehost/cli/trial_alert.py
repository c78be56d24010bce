"""`voicehost doctor --alert`"""

from pathlib import Path

from voicehost.errors import VoicehostError
from voicehost.folders import config_file
from voicehost.language.loading import load_prompts
from voicehost.runtime.alerts.messages import notify_addresses, run_help_command, send_trial
from voicehost.runtime.household import bed_name
from voicehost.storage.config import Config


def try_alerts(config: Config) -> int:
    if not config.notify and not config.help_command:
        raise VoicehostError(f"no alert would reach anybody; set notify or help_command in {config_file()}.")
    recipients = notify_addresses(config.notify)
    prompts = load_prompts(Path(config.prompts) if config.prompts else None)
    problems = []
    for name, problem in send_trial(recipients, prompts, bed_name(config)).items():
        if problem:
            problems.append(f"{name} was not reached: {problem}")
        else:
            print(f"Sent to {name}. Check that it has arrived, and that it would wake you.")
    if config.help_command:
        print(f"Running {config.help_command[0]}.", flush=True)
        run_help_command(config.help_command, problems.append).join()
    for problem in problems:
        print(f"FAULT: {problem}.")
    return 2 if problems else 0
