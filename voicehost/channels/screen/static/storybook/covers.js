// A cover for every story and rhyme, by its key: a light `colour` for the book, and a `picture()` that fits the
// square from -100 to 100. Each has one big subject of its own, and none gives away how its story ends.
import { CHICK_COVERS } from "./chick-covers.js";
import { FARM_COVERS } from "./farm-covers.js";
import { ORCHARD_COVERS } from "./orchard-covers.js";
import { PUDDLE_COVERS } from "./puddle-covers.js";
import { RHYME_COVERS } from "./rhyme-covers.js";

export const STORY_COVERS = { ...ORCHARD_COVERS, ...CHICK_COVERS, ...FARM_COVERS, ...PUDDLE_COVERS, ...RHYME_COVERS };
