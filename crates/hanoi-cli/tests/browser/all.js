// Runs every test in one process, so that the browser starts only once.

import "./access.test.js";
import "./address.test.js";
import "./drag.test.js";
import "./game.test.js";
import "./history.test.js";
import "./layout.test.js";
import "./watch.test.js";
import "./write.test.js";
