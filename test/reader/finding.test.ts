import { finding } from "./finding.js";
import { chromiumTab } from "./tab.js";

finding(chromiumTab);
