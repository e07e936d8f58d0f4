// All that the engine can be asked.
import type { LearningCalls } from "./learning";
import type { GameCalls } from "./protocol";

export type Calls = GameCalls & LearningCalls;
