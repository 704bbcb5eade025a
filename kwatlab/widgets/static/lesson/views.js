// The view of each kind of part, under the name of its class in Python.

import { paint, sampleSpace } from "./grid.js";
import { choice, prediction, question, verdict } from "./questions.js";
import { examples, longRun, trials } from "./trials.js";

export const VIEWS = {
  Choice: choice,
  Examples: examples,
  LongRun: longRun,
  Paint: paint,
  Prediction: prediction,
  Question: question,
  SampleSpace: sampleSpace,
  Trials: trials,
  Verdict: verdict,
};
