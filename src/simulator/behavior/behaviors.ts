import type { Blackboard } from "./blackboard.js";

/** A leaf of a tree. If the check holds, the task runs and the leaf succeeds. */
export interface Behavior {
  check(board: Blackboard): boolean;
  /** Writes controls, and nothing else. */
  task(board: Blackboard): void;
}

export const BEHAVIORS: Readonly<Record<string, Behavior>> = {
  "follow-lane": {
    check: () => true,
    task: ({ control }) => {
      control.pace = 1;
      control.lane = "free";
    },
  },
  "go-on": {
    check: (board) => board.is("junctionAhead"),
    task: ({ control }) => {
      control.enter = true;
    },
  },
  "stop-at-sign": {
    check: (board) => board.is("stopSignAhead"),
    task: ({ control }) => {
      control.enter = false;
    },
  },
  "obey-signal": {
    check: (board) => board.is("signalSaysStop"),
    task: ({ control }) => {
      control.enter = false;
      control.halt = true;
    },
  },
  "give-way": {
    check: (board) => board.is("priorityTraffic"),
    task: ({ control }) => {
      control.enter = false;
    },
  },
  overtake: {
    check: (board) => board.is("slowLeader"),
    task: ({ control }) => {
      control.lane = "overtake";
    },
  },
  "brake-for-obstacle": {
    check: (board) => board.is("obstacleAhead"),
    task: ({ control }) => {
      control.keepBack = true;
      control.lane = "leave";
    },
  },
  "make-way": {
    check: (board) => board.is("sirenBehind") || board.is("sirenBeside"),
    task: (board) => {
      const isInItsWay = board.is("sirenBehind");
      board.control.lane = isInItsWay ? "leave" : "keep";
      board.control.pace = isInItsWay ? 1 : 0.7;
    },
  },
};
