// All tests in one process, so that they share one browser.
import './tiles.test.js';
import './magic.test.js';
import './jobs.test.js';
import './text.test.js';
import './links.test.js';
import './making.test.js';
import './print.test.js';
import './phone.test.js';
import './access.test.js';
import './firefox.test.js';
