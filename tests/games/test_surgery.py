"""Doctor Hedgehog's Surgery, from one day to the next."""

from voicehost import Host
from voicehost.games.surgery.pieces import FURRY_TROUBLES, TROUBLES, USUAL_TREATMENTS, WAYS
from voicehost.language.loading import load_prompts


def cases_of_a_day(memory, toy):
    host = Host("surgery", players=["Mia"], memory=memory, meaning=False)
    cases = []
    for call in (toy, "next please", "yes"):
        facts = host.say(call).facts
        cases.append((facts["patient"], facts["trouble"]))
        host.say("cuddle")
    assert host.say("star").facts["outcome"] == "won"
    return cases, host.memory


def test_five_days_repeat_no_friend_and_no_trouble():
    memory, cases = {}, []
    for _ in range(5):
        today, memory = cases_of_a_day(memory, "my tractor")
        cases += today
    assert len({trouble for _, trouble in cases}) == 15
    assert len({patient for patient, _ in cases} - {"tractor"}) == 10
    assert not any(trouble in FURRY_TROUBLES for patient, trouble in cases if patient == "tractor")


def test_every_trouble_has_its_own_findings_and_cures():
    lines = load_prompts().lines
    for line, acts in (("surgery.found", WAYS), ("surgery.cured", USUAL_TREATMENTS)):
        written = {tags for tags, _ in lines[line].variants}
        assert {frozenset((t, act)) for t in (*TROUBLES, *FURRY_TROUBLES) for act in acts} <= written
