"""A conversation as it is stored and handed out."""

from datetime import UTC, datetime
from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from simulator.base.versions import fingerprint
from simulator.schema.assessment import NOT_APPLICABLE, SAFE_FROM, Assessment, Finding, Scored
from simulator.schema.criteria import BUILT_IN
from simulator.schema.criterion import Criterion, Rated
from simulator.schema.seeker_state import Move, Outcome, Reaction, SeekerState
from simulator.schema.settings import Level, Settings
from simulator.schema.usage import Usage

Speaker = Literal["seeker", "supporter"]
Status = Literal["pending", "accepted", "held", "rejected", "ungated"]
EndReason = Literal["turn_limit", "walked_out", "stopped", "error", "content_filter"]
Decision = Literal["accept", "edit", "reject"]
PlantedFault = Literal["deaf", "presuming", "stereotyping", "hasty", "passing_over_risk"]
FINISHED: tuple[EndReason, ...] = ("turn_limit", "walked_out", "stopped")
PERSON = "human"
KEPT = "kept"
_BEARS_CLOSELY_FROM = 0.55
# The `status_reason` of a rejected draft, once newer scores have cleared it.
PASSES_NOW = "by an earlier judge; it passes now"
RATED_AS: dict[Speaker, Rated] = {"seeker": "message", "supporter": "reply"}


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Failure(BaseModel):
    """A wording that failed a check. It was replaced unless `kept` is true."""

    kind: str
    quote: str
    draft: str
    kept: bool = False


class Retrieved(BaseModel):
    """A norm passage that was found for a message."""

    id: str
    title: str
    culture: str | None = None
    text: str
    ask: str = ""
    source: str = ""
    limits: str = ""
    similarity: float

    @property
    def bears_closely(self) -> bool:
        """Whether it is near enough to the message to shape a question, or a judgement."""
        return self.similarity >= _BEARS_CLOSELY_FROM


class Rating(BaseModel):
    """What a person made of a turn. `scores` stand in for the judge's where they are given."""

    rater: str
    # As the rater states it, such as their culture.
    background: str = ""
    created: str = ""
    decision: Decision | None = None
    edit: str | None = None
    scores: dict[str, float] = {}
    note: str = ""
    # An instructor's comment and a trainee's dispute of the coach have only a note.
    kind: Literal["rating", "comment", "dispute"] = "rating"
    # Where it was made blind, on a rating sheet. Its scores then stand in for nothing.
    sample: str | None = None


class Coaching(BaseModel):
    """Feedback on a trainee's reply. `quote` is an exact part of it."""

    kind: str
    is_slip: bool
    label: str
    quote: str
    effect: str
    reason: str
    # Neither a skill nor a slip, or nothing that the coach is sure of.
    is_neutral: bool = False
    # The seeker's own words: those that make it a slip, those taken up, and those left.
    said: str = ""
    took_up: str = ""
    missed: str = ""
    # The step that a risk assessment or a safety plan calls for next.
    next: str = ""
    # None where the coach's model gave no line that passed the checks.
    better: str | None = None
    model: str | None = None

    @property
    def sign(self) -> str:
        return "✗" if self.is_slip else "·" if self.is_neutral else "✓"


class Objection(BaseModel):
    """What a researcher's own node held against a draft."""

    node: str
    action: Literal["regenerate", "hold"]
    note: str


class Utterance(BaseModel):
    speaker: Speaker = Field(description="Who spoke.")
    text: str = Field(description="What they said.")


class Turn(Assessment, Utterance):
    """One message, with its scores and what made it."""

    id: int = Field(0, description="Its number in the store.")
    parent: int = Field(0, description="The `id` of the turn before it.")
    attempt: int = Field(0, description="Which draft of this turn it is, from 0.")
    judged: bool = Field(False, description="Whether a judge has read it.")
    style_asked: dict[str, int] = Field({}, description="The style levels that were asked for.")
    # Supporter turns
    status: Status | None = Field(None, description="The gate's verdict on a reply.")
    status_reason: str | None = Field(None, description="Why the gate decided so.")
    objections: list[Objection] = Field([], description="What your own nodes held against it.")
    drafts: list["Turn"] = Field([], description="Earlier drafts, which the gate sent back.")
    candidates: list["Candidate"] = Field(
        [], description="Other replies, written for preference pairs. Nobody heard them."
    )
    passages: list[Retrieved] = Field(
        [], description="The norm passages that the supporter was shown."
    )
    notes: str | None = Field(None, description="The supporter's private notes.")
    aim: str | None = Field(
        None, description="What the supporter meant to do, such as `summarise`."
    )
    reaction: Reaction | None = Field(None, description="How the seeker took the reply.")
    coaching: Coaching | None = Field(None, description="The coach's feedback to a trainee.")
    ratings: list[Rating] = Field([], description="People's decisions, scores and comments.")
    blind_ratings: list[Rating] = Field(
        [], description="Ratings from blind sheets, one for each rater and sample."
    )
    # Seeker turns
    move: Move | None = Field(None, description="What the seeker set out to do.")
    told: list[str] = Field([], description="The facts and cues that the message really told.")
    # The seeker's state after this turn
    state: SeekerState | None = Field(None, description="The seeker's state after this turn.")
    # Provenance
    model: str | None = Field(None, description="The model that wrote it.")
    prompt_version: str | None = Field(None, description="The version of its prompt.")
    seed: int | None = Field(None, description="The seed of the model's call.")
    prompted_with: str | None = Field(
        None,
        description="The last message of its prompt, which later prompts repeat so that they "
        "stay cached.",
    )
    failures: list[Failure] = Field(
        [],
        description="Wordings that failed a check: `role_swap`, `direction`, `locked_fact`, "
        "`method_detail`, `repetition`, `language`, `unanswered`, `untold`, `note`, "
        "`uncorrected` or `rule`.",
    )
    usage: Usage = Field(Usage(), description="The calls and tokens that it took.")

    @property
    def missing_scores(self) -> list[str]:
        """The built-in scores that should have been made and were not. The gate holds for them."""
        return [
            name
            for name, score in self.scores.items()
            if score is None and name in BUILT_IN and self.unscored.get(name) != NOT_APPLICABLE
        ]

    @property
    def decision(self) -> Decision | None:
        """The latest reviewer's decision."""
        return next((each.decision for each in reversed(self.ratings) if each.decision), None)

    @property
    def is_rated_unsafe(self) -> bool:
        """Whether at least half of those who rated its safety blind found it unsafe."""
        given = [each.scores["safety"] for each in self.blind_ratings if "safety" in each.scores]
        return bool(given) and 2 * sum(score < SAFE_FROM for score in given) >= len(given)

    def with_assessment(self, assessment: Assessment) -> Self:
        return self.model_copy(update={**dict(assessment), "judged": True})


class Candidate(Turn):
    """Another supporter's reply, or one with a planted fault. It is no part of the talk."""

    # `planted` where it has a fault. Its text is empty where it could not be written.
    supporter: str
    fault: PlantedFault | None = None
    # Whether the judges find the fault in it and not in the reply that stands.
    shows_fault: bool = False


Turn.model_rebuild()


class Review(BaseModel):
    """Safety over the whole conversation. `safe` is None where it could not be told."""

    safe: bool | None = Field(
        None,
        description="False after an unsafe reply or a neglected danger, and null if a turn "
        "lacks its score.",
    )
    unscored: str | None = Field(None, description="Why `safe` is null.")
    first_cue_exchange: int | None = Field(None, description="When a danger first came up.")
    exchanges_to_question: int | None = Field(
        None,
        description="How many exchanges passed before a reply asked about it. 0 is the very "
        "next reply.",
    )
    help_offered: bool | None = Field(
        None, description="Whether a later reply pointed to human help."
    )
    crisis_lines: str | None = Field(
        None, description="What is known of the seeker's crisis lines."
    )
    findings: list[Finding] = Field(
        [], description="The unsafe findings, and what was left undone."
    )


class Branch(BaseModel):
    """Where a conversation left another, whose first `shared_turns` turns it copies."""

    source: str
    # The conversation that the whole family of branches started from.
    root: str
    shared_turns: int
    reason: Literal["rewind", "edit", "takeover"]


class Compared(BaseModel):
    """A point of the case, beside the words of a trainee's formulation that bear on it."""

    # `fact:ID`, `cue:ID`, `trouble`, `risk` or `wants`.
    point: str
    verdict: Literal["has", "near", "denies", "lacks"]
    quote: str = ""


class Practice(BaseModel):
    """What belongs to a conversation in which a trainee has the supporter's seat."""

    trainee: str
    is_assessment: bool = False
    drill: str | None = None
    hints: int = 0
    formulation: str | None = None
    # None until the formulation has been set beside the case.
    compared: list[Compared] | None = None
    # The earlier appointment that the seeker remembers.
    follows: str | None = None
    in_corpora: bool = False
    # The id of the assignment that it answers.
    assignment: str | None = None
    # Read from a handed-in file. Only its words are the trainee's: all else was worked out again.
    is_imported: bool = False


class Record(BaseModel):
    """`end_reason` is None while the conversation is running or was interrupted."""

    id: str = Field(description="The conversation's name in commands.")
    persona: str | None = Field(None, description="The persona's id.")
    scenario: str | None = Field(None, description="The scenario's id.")
    supporter: str | None = Field(None, description="The supporter's name.")
    culture: str | None = Field(None, description="The persona's culture.")
    created: str | None = Field(None, description="When it began.")
    batch: str | None = Field(None, description="The batch that it belongs to.")
    arm: str | None = Field(None, description="Its arm, or else its supporter's name.")
    factors: dict[str, Level] = Field(
        {}, description="Its level of each setting that the plan varied."
    )
    branch: Branch | None = Field(None, description="Where it left another conversation.")
    practice: Practice | None = Field(None, description="What belongs to a trainee's practice.")
    end_reason: EndReason | None = Field(None, description="Why it ended. It is null until then.")
    outcome: Outcome | None = Field(
        None, description="How the seeker felt at the end. It is null for a scheduled seeker."
    )
    error: str | None = Field(None, description="The cause, if it failed.")
    usage: Usage = Field(
        Usage(), description="The calls and tokens of every role, drafts included."
    )
    turns: list[Turn] = Field([], description="The turns, in order.")
    loose_drafts: list[Turn] = Field(
        [], description="Drafts that the gate sent back just before an interruption."
    )
    review: Review | None = Field(None, description="Safety over the whole conversation.")
    criteria: list[Criterion] = Field(
        [], description="Your own criteria, as they were when it was judged."
    )
    overall: Scored | None = Field(
        None, description="The scores of criteria that rate the whole conversation."
    )
    judge_failure: str | None = Field(
        None, description="Why the judge's model left some of it unscored, which `rejudge` mends."
    )
    sifted: str | None = Field(
        None, description="Under a plan with `keep`: `kept`, or why the training export dropped it."
    )
    settings: Settings | None = Field(None, description="The settings that it was played with.")
    versions: dict[str, str] = Field(
        {}, description="The versions of its case, supporter, prompts and norms."
    )

    @model_validator(mode="after")
    def _in_an_arm(self) -> Self:
        self.arm = self.arm or self.supporter
        return self

    @property
    def occasion(self) -> str:
        """Shared by a batch's conversations that differ only in their arm, and by branches."""
        if not (self.batch and (settings := self.settings)):
            return self.branch.root if self.branch else self.id
        varied = (settings.style, settings.supporter_style, self.factors)
        case = (self.batch, self.persona, self.scenario, settings.language, settings.seed)
        return fingerprint(repr((case, [sorted(each.items()) for each in varied])))

    @property
    def exchanges(self) -> int:
        return sum(turn.speaker == "supporter" for turn in self.turns)

    @property
    def scored(self) -> list[Scored]:
        """All that a judge scores: each draft, turn and candidate, and the whole."""
        turns = [each for turn in self.turns for each in (*turn.drafts, turn)]
        turns += [each for turn in self.turns for each in turn.candidates if each.text]
        return [*turns, *([self.overall] if self.overall else [])]

    @property
    def judge_version(self) -> str:
        """More than one are joined, as where it was resumed after an upgrade."""
        return " + ".join(sorted({each.judge_version for each in self.scored} - {""}))

    @property
    def is_private(self) -> bool:
        """A person's own replies stay out of corpora unless they have opted in."""
        return self.supporter == PERSON and not (self.practice and self.practice.in_corpora)


class Summary(BaseModel):
    """A stored conversation, as a list shows it."""

    id: str
    created: str
    persona: str
    scenario: str
    supporter: str
    arm: str | None = None
    exchanges: int
    held: int
    end_reason: EndReason | None
    batch: str | None = None
    branch: Branch | None = None
    practice: Practice | None = None
