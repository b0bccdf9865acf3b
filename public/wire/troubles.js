// What went wrong, and what to try.

export const NO_RELAY =
  "No relay could be reached. Check that this device is online. The GM can also choose other relays in Connection, or pair without internet.";
export const REFUSED =
  "The relays turned this device away. Check its date and time. The GM can also choose other relays in Connection, or pair without internet.";
export const NO_HOST =
  "The GM’s device did not answer. Check that the table is live and its screen is on, and that this is its latest code.";
export const NO_PATH =
  "The table was found, but this network does not let the two devices connect. Put both on one phone’s hotspot, ask the GM to add a TURN server in Connection, or send heroes as links.";
export const IMPOSTOR =
  "A device answered, but could not prove that it is the GM’s, so it was ignored. Ask the GM for the latest code.";
export const UNPAIRED = "This device is no longer paired. Ask the GM to pair without internet, and scan the new code.";
export const UNSUPPORTED =
  "The live table cannot work here. Open Tableside from an https address, in a browser that has WebRTC switched on.";
export const NO_NETWORK = "This device is on no network. Put both devices on one Wi-Fi or hotspot, and try again.";
export const NOT_OPEN = "The table is closed, so there is nothing to pair with.";
export const BAD_OFFER = "This pairing code is damaged. Ask the GM for a new one.";
export const BAD_ANSWER = "That is not a whole answer. Scan the code on the player’s screen, or paste all of the text below it.";
export const OTHER_ANSWER = "That answers an earlier code. Have the player scan the one that is shown now.";
export const NOT_PAIRED =
  "The two devices could not reach each other. Put both on one Wi-Fi or on one phone’s hotspot, and pair again. Guest Wi-Fi often keeps devices apart.";

/** An error whose message is one of the above. */
export class Trouble extends Error {}
