// Our drawings, which the window has too.
import goats from "../../../viewer/art/goat.svg";
import mouth from "../../../viewer/art/mouth.svg";
import shed from "../../../viewer/art/shed.svg";
import tigers from "../../../viewer/art/tiger.svg";

export const art = { goats, tigers, mouth, shed };
