"""The menus that play really listens with, found by playing games."""

import random

from voicehost.api import Host


def real_menus():
    """One menu for each question of each game, named like "hedgehog roll"."""
    menus = {}

    def note(reply, own_box=False):
        name = f"{reply.game or 'lobby'} {reply.asking}"
        first = menus.setdefault(name, reply.menu)
        if own_box and reply.asking == "roll" and first.phrases.keys() != reply.menu.phrases.keys():
            menus.setdefault(f"{name}, own box", reply.menu)
        return reply

    note(Host().start())
    for game, options in (("hedgehog", {"bridges": 2}), ("sparrows", {})):
        for own_box in (False, True):
            host, chooser = Host(game, options=options, own_box=own_box), random.Random(0)
            reply = note(host.start())
            while reply.asking != "again":
                words = "two" if reply.asking == "players" else chooser.choice(reply.choices).phrase
                reply = note(host.say(words), own_box)
    host = Host("hedgehog", players=["Mia", "Ben"], first="Mia")
    note(host.unsure("roll"))
    host.say("no")
    note(host.say("wait"))
    host.say("carry on")
    note(host.say("I need my mummy"))
    while note(host.silence()).asking != "dozing":
        pass
    return menus


def always_legal():
    """The phrases that two quite different questions both listen for, with their meanings."""
    one, other = (Host(game, players=["Mia"], first="Mia").start().menu for game in ("hedgehog", "sparrows"))
    return {phrase: meaning for phrase, meaning in one.phrases.items() if phrase in other.phrases}
