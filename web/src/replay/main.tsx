import { mount } from "../theme/mount"; // First, so that every other style sheet overrides the library's.
import { TimeZone } from "../i18n/format";
import { ServerLanguage } from "../ui/Verbatim";
import { readRecording } from "./recording";
import { Replay } from "./Replay";

// The stories' headings name times, such as a shift change at 09:00, which are in UTC.
mount(
  <TimeZone.Provider value="UTC">
    <ServerLanguage.Provider value="en">
      <Replay recording={readRecording()} />
    </ServerLanguage.Provider>
  </TimeZone.Provider>,
);
