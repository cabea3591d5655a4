"""`check` on a judge's edge list: find which question the sample answers, and test the program on that."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from random import Random
from statistics import mean

import networkx as nx

from mazeviz.checker.problem.answers import Printed, without_labels
from mazeviz.checker.problem.sample import Sample
from mazeviz.checker.running.program import Outcome
from mazeviz.checker.shapes.finding import shape_of
from mazeviz.checker.shapes.graph_questions import NO, QUESTIONS, YES, Asked, GraphQuestion, Replies
from mazeviz.checker.shapes.making import CaseMaker
from mazeviz.checker.shapes.ranges import InputRules
from mazeviz.checker.shapes.shape import Case, Cases, are_whole
from mazeviz.checker.shapes.testing import tested, words_in
from mazeviz.checker.trial import MOST_ENDLESS, Runs, Trial
from mazeviz.checker.verdict import Announcer, Report, agrees
from mazeviz.words import Text

_SURELY_ALLOWED = 60  # characters of an input
_MOST_NODES = 100_000  # in a sample
_SAYS_YES = ("yes", "true", "possible")
_EASY_INPUTS, _DRAWN, _FAR = 24, 400, 3


@dataclass(frozen=True)
class GraphAssignment:
    """One way to read a sample as a question about a graph."""

    rules: InputRules
    question: GraphQuestion
    is_directed: bool
    no_path: str | None

    def asked(self, case: Case) -> Asked:
        nodes, graph = self.rules.nodes(case), nx.DiGraph() if self.is_directed else nx.Graph()
        graph.add_nodes_from(nodes)
        graph.add_edges_from((int(node), int(near)) for node, near in case.tables[0])
        ends = [*map(case.number, self.rules.bounds)] or [nodes[0], nodes[-1]]
        return Asked(graph, ends[0], ends[-1])

    def trial(self, cases: Cases, text: str, outcome: Outcome) -> Trial:
        printed = self._answers(outcome.output)
        expected: Replies = []
        for case in cases:
            expected += self.question.answer(self.asked(case)._replace(printed=printed[len(expected) :]))
        if self.no_path and are_whole([self.no_path]) and self.no_path != "-1":
            expected = [int(self.no_path) if each == NO else each for each in expected]
        return Trial(text, tuple(expected), Printed(tuple(printed)), outcome)

    def _answers(self, output: str) -> Replies:
        """Return an output's numbers. Any word for yes is YES, and -1 or any other word is NO."""
        output = without_labels(output)
        if self.no_path and not are_whole([self.no_path]):
            output = re.sub(f"(?i){re.escape(self.no_path)}", NO, output)
        words = words_in(output if output.strip() != "[]" else NO)
        return [
            YES if word in _SAYS_YES else NO if word == -1 or isinstance(word, str) else word
            for word in words
        ]


def graph_assignments(sample: Sample, is_directed: bool | None) -> Iterator[GraphAssignment]:
    """Give each question about the sample's graph to which its output is the answer."""
    shape = shape_of(sample.given)
    rules = InputRules(shape) if shape else None
    if not (rules and rules.edges == [0] and len(rules.samples[0].tables) == 1):
        return
    explained = {*rules.sizes, *rules.lengths, *rules.bounds}
    if len(explained) < len(rules.samples[0].values) or len(rules.samples[0].tables[0][0]) != 2:
        return
    for case in rules.samples:
        nodes, named = rules.nodes(case), [*chain(*case.tables[0]), *(case.values[at] for at in rules.bounds)]
        if len(nodes) > _MOST_NODES or any(int(node) not in nodes for node in named):
            return
    wanted = Outcome("finished", 0, sample.wanted, "", True)
    for question in (each for each in QUESTIONS if len(rules.bounds) in (0, each.ends)):
        for way in (way for way in question.ways if is_directed in (None, way)):
            for no_path in (sample.no_path, sample.no_path or "0"):
                reading = GraphAssignment(rules, question, way, no_path)
                if not reading.trial(rules.samples, "", wanted).fault:
                    yield reading
                    break


@dataclass(frozen=True)
class GraphCheck:
    """One run of `mazeviz check` on a problem about a graph."""

    runs: Runs
    sample: Sample
    readings: Sequence[GraphAssignment]
    largest: int
    is_named: bool

    def _trial(self, reading: GraphAssignment, cases: Cases, coming: Sequence[Cases] = ()) -> Trial:
        write = reading.rules.shape.text
        return reading.trial(cases, write(cases), self.runs.on(write(cases), map(write, coming)))

    def _on_easy_graphs(self, reading: GraphAssignment) -> list[Trial]:
        inputs, trials = self._easy_inputs, list[Trial]()
        for at, cases in enumerate(inputs):
            if sum(trial.is_endless for trial in trials) <= MOST_ENDLESS:
                trials.append(self._trial(reading, cases, inputs[at:]))
        return [trial for trial in trials if self._is_surely_allowed(reading, trial)]

    @cached_property
    def _easy_inputs(self) -> list[Cases]:
        """Small graphs with few edges that reach far.

        On a shallow one, "all within two edges" has the same answer as "all".
        """
        first = self.readings[0]
        maker = CaseMaker(first.rules, Random(1))
        inputs = dict.fromkeys(
            filter(None, (maker.cases(min(self.largest, 4 + at % 5)) for at in range(_DRAWN)))
        )

        def rank(cases: Cases) -> tuple[int, int]:
            return -min(_FAR, max(first.asked(cases[0]).distances.values())), len(cases[0].tables[0])

        return sorted(inputs, key=rank)[:_EASY_INPUTS]

    def _is_surely_allowed(self, reading: GraphAssignment, trial: Trial) -> bool:
        """Tell whether an input has a path, or the problem is known to allow one that has none."""
        is_a_yes_or_no = reading.question.name in ("has_a_path", "two_colours", "no_cycle")
        shows_none = NO in reading.trial(reading.rules.samples, "", trial.outcome).expected
        return NO not in trial.expected or is_a_yes_or_no or shows_none or bool(reading.no_path)

    @cached_property
    def reading(self) -> GraphAssignment:
        """The reading that suits the program best."""
        return min(
            self.readings,
            key=lambda each: mean([0, *(bool(trial.fault) for trial in self._on_easy_graphs(each))]),
        )

    @property
    def in_a_sentence(self) -> Text:
        reading, question = self.reading, self.reading.question
        ways = Text("graphs.one_way" if reading.is_directed else "graphs.both_ways")
        if replace(reading, is_directed=not reading.is_directed) in self.readings:
            ways = Text("graphs.in_your_program", ways=ways)
        ends = Text(
            f"graphs.ends.{'named' if reading.rules.bounds else question.ends}", first=reading.rules.first
        )
        return Text("graphs.learned", ways=ways, ends=ends, answer=Text(f"graphs.answer.{question.name}"))

    def run(self, seed: int, progress: Announcer) -> Report:
        reading = self.reading
        report = self._tested(reading, seed, progress, may_lack_a_path=False)
        if report.failing:
            return self._weighed(report, report.failing)
        doubts = [] if "reachable" in self.sample.assumed else [("reachable", reading)]
        if reading.is_directed and (both_ways := replace(reading, is_directed=False)) in self.readings:
            doubts.append(("two-way", both_ways))
        for doubt, other in doubts:
            wider = self._tested(other, seed, progress, may_lack_a_path=doubt == "reachable")
            if wider.failing:
                return wider.doubting(doubt)
        return replace(report, remark=Text("check.up_to_nodes", count=self.largest))

    def _weighed(self, report: Report, failing: Trial) -> Report:
        """Keep the blame only if the question is established, and the graph is surely small enough."""
        easy = self._on_easy_graphs(self.reading)
        least_answers = 2 if len({trial.expected for trial in easy}) < 3 else 3
        fails_the_sample = self._trial(self.reading, self.reading.rules.samples).fault
        if not (agrees(easy, least_answers) or (self.is_named and fails_the_sample)):
            return replace(report, verdict="unjudged", only_if=(), remark=Text("unjudged.disagrees"))
        is_large = len(failing.text) > max(_SURELY_ALLOWED, 2 * len(self.sample.given))
        return report.doubting("max-size") if is_large and "max-size" not in self.sample.assumed else report

    def _is_assumed_away(self, reading: GraphAssignment, cases: Cases, trial: Trial) -> bool:
        assumed, ends = self.sample.assumed, reading.rules.bounds
        lacks_a_path = NO in trial.expected and reading.question.ends > 0
        ends_meet = any(len(set(map(case.number, ends))) < len(ends) for case in cases)
        return ("reachable" in assumed and lacks_a_path) or ("apart" in assumed and ends_meet)

    def _tested(
        self, reading: GraphAssignment, seed: int, progress: Announcer, may_lack_a_path: bool
    ) -> Report:
        def tester(cases: Cases) -> Trial | None:
            trial = self._trial(reading, cases)
            is_allowed = may_lack_a_path or self._is_surely_allowed(reading, trial)
            return trial if is_allowed and not self._is_assumed_away(reading, cases, trial) else None

        assumed = (*self.sample.assumed, "max-size")  # no graph is larger than `largest`
        return tested(reading.rules, tester, seed, self.largest, assumed, progress)[0]
