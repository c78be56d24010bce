"""The story covers and the games' cameos: none is missing or spare, and each keeps within its frame."""

import re

import pytest

from voicehost.channels.screen.server import Address, Screen
from voicehost.language.loading import load_prompts

pytestmark = pytest.mark.slow

GAMES = ("hedgehog", "sparrows")
MOST_SHAPES = 90

# Measures the ink itself: a bounding box leaves out strokes, and says little of what fits a circle.
DRAW_ALL = """async (games) => {
  const HALF = 130;
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * HALF, height: 2 * HALF });
  const paper = canvas.getContext("2d", { willReadFrequently: true });
  async function measure(markup, distance) {
    const image = new Image();
    image.src = "data:image/svg+xml," + encodeURIComponent(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * HALF}" height="${2 * HALF}" stroke="black"
        stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
        <g transform="translate(${HALF} ${HALF})">${markup}</g></svg>`);
    await image.decode();
    paper.clearRect(0, 0, 2 * HALF, 2 * HALF);
    paper.drawImage(image, 0, 0);
    const { data } = paper.getImageData(0, 0, 2 * HALF, 2 * HALF);
    let reach = 0;
    for (let n = 0; n < data.length / 4; n++) {
      const x = (n % (2 * HALF)) + 0.5 - HALF, y = Math.floor(n / (2 * HALF)) + 0.5 - HALF;
      if (data[4 * n + 3] > 64) reach = Math.max(reach, distance(Math.abs(x), Math.abs(y)));
    }
    return { markup, reach };
  }
  const drawn = { covers: {} };
  const { STORY_COVERS } = await import("./storybook/covers.js");
  for (const [key, { colour, picture }] of Object.entries(STORY_COVERS)) {
    drawn.covers[key] = { colour, ...(await measure(picture(), Math.max)) };
  }
  for (const game of games) {
    const { CAMEOS } = await import(`./games/${game}/cameos.js`);
    drawn[game] = {};
    for (const name in CAMEOS) drawn[game][name] = await measure(CAMEOS[name](), Math.hypot);
  }
  return drawn;
}"""


@pytest.fixture(scope="module")
def drawn(browser):
    # The page's own policy would not let us turn markup into an image.
    with Screen(Address(), load_prompts()) as screen, browser.new_context(bypass_csp=True) as context:
        tab = context.new_page()
        tab.goto(screen.add_page().url)
        return tab.evaluate(DRAW_ALL, list(GAMES))


def test_every_story_and_rhyme_has_a_cover_of_its_own(drawn):
    covers = drawn["covers"]
    assert set(covers) == {key for key in load_prompts().stories if key.startswith(("story.", "rhyme."))}
    assert len({cover["markup"] for cover in covers.values()}) == len(covers)
    assert all(re.fullmatch("#[0-9a-f]{6}", cover["colour"]) for cover in covers.values())


@pytest.mark.parametrize("game", GAMES)
def test_the_cameos_are_the_pictures_that_the_prompts_name(drawn, game):
    lines = [entry for key, entry in load_prompts().lines.items() if key.startswith(f"{game}.")]
    assert set(drawn[game]) == {name for entry in lines for name in entry.pictures.values()}


def test_no_other_line_names_a_picture():
    pictured = {key.partition(".")[0] for key, entry in load_prompts().lines.items() if entry.pictures}
    assert pictured == set(GAMES)


@pytest.mark.parametrize("kind", ["covers", *GAMES])
def test_each_is_whole_and_light_and_fills_its_frame_without_spilling(drawn, kind):
    for name, picture in drawn[kind].items():
        assert not re.search(r"NaN|undefined|Infinity|false|=>|\[object|<text", picture["markup"]), name
        assert len(re.findall("<(?:path|ellipse|rect)", picture["markup"])) <= MOST_SHAPES, name
        assert 85 < picture["reach"] <= 100, name
