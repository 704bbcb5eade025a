// The view of each kind of part, under the name of its class in Python.

import { growingBars, shareBars } from "./charts.js";
import { askTheCoach } from "./coach.js";
import { match, redesign } from "./games.js";
import { paint, sampleSpace } from "./grid.js";
import { balance, probabilityLine } from "./line.js";
import { feltDice } from "./parts.js";
import { choice, prediction, question, verdict } from "./questions.js";
import { orders, pickDice } from "./qwinto.js";
import { rulesByExample } from "./rules.js";
import { samplerTrials } from "./sampler.js";
import { diceAndCards, hiddenDie, streaks } from "./streaks.js";
import { treeAndTable } from "./tree.js";
import { examples, longRun, trials } from "./trials.js";

/** @type {Record<string, (board: import("./parts.js").Board, part: any) => any>} */
export const VIEWS = {
  AfterAGap: growingBars,
  AskTheCoach: askTheCoach,
  Balance: balance,
  Bars: (_, part) => shareBars(part),
  Choice: choice,
  DiceAndCards: diceAndCards,
  DiceRace: growingBars,
  Examples: examples,
  HiddenDie: hiddenDie,
  KwatRules: rulesByExample,
  LongRun: longRun,
  ManyTrials: growingBars,
  Match: match,
  OnShow: (board, part) => feltDice(board, part.looks, part.faces, 1),
  Orders: orders,
  Paint: paint,
  PickDice: pickDice,
  Prediction: prediction,
  ProbabilityLine: probabilityLine,
  Question: question,
  QwintoRules: rulesByExample,
  Redesign: redesign,
  SamplerTrials: samplerTrials,
  SampleSpace: sampleSpace,
  SeatWins: growingBars,
  Streaks: streaks,
  TreeAndTable: treeAndTable,
  Trials: trials,
  Verdict: verdict,
};
