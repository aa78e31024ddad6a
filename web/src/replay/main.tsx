import { mount } from "../theme/mount"; // First, so that every other style sheet overrides the library's.
import { readRecording } from "./recording";
import { Replay } from "./Replay";

mount(<Replay recording={readRecording()} />);
