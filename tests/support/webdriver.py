"""What the browsers that Playwright cannot drive have in common."""

import json
from abc import ABC, abstractmethod

from tests.support.pulse import wait_until


class Driven(ABC):
    @abstractmethod
    def evaluate(self, expression): ...

    @abstractmethod
    def perform(self, actions): ...

    def find(self, selector, seconds=60):
        """Where it is, once it can be seen."""
        box = f"document.querySelector({json.dumps(selector)})?.getClientRects()[0]?.toJSON()"
        return wait_until(lambda: self.evaluate(box), seconds, selector)

    def click(self, selector):
        box = self.find(f"body:not(.tapping) {selector}")
        middle = {"x": round(box["x"] + box["width"] / 2), "y": round(box["y"] + box["height"] / 2)}
        steps = [
            {"type": "pointerMove", **middle},
            *({"type": t, "button": 0} for t in ("pointerDown", "pointerUp")),
        ]
        self.perform([{"type": "pointer", "id": "a", "actions": steps}])
