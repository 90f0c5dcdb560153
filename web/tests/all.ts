// All tests in one process, so that they share one browser.
import './tiles.test.js';
import './magic.test.js';
import './searches.test.js';
import './text.test.js';
import './links.test.js';
import './seeds.test.js';
