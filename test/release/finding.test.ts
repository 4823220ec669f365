import { describe } from "vitest";
import { finding } from "../reader/finding.js";
import { firefoxTab, webkitTab } from "./browsers.js";

describe("Firefox", () => finding(firefoxTab));
describe("WebKit", () => finding(webkitTab));
