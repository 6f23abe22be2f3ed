"""greta run"""

import contextlib
import sys
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from greta.batch.dependencies import with_digests
from greta.batch.inputs import STDIN, Input, find_inputs
from greta.batch.job import Outcome, content_of, load, run_job
from greta.cli._messages import note, warn
from greta.cli._options import INPUT, agent_options, as_usage_error, make_preparer, output_options
from greta.cli._output import Reporter, print_document, print_frames
from greta.model.diagnostics import GretaError
from greta.model.document import Document
from greta.model.drafts import remove_abandoned_drafts
from greta.model.frozen import frozen
from greta.model.input_files import InputFiles
from greta.runtime.preparer import Preparer

_FAILURES_LISTED = 20


@frozen
class _BatchOptions:
    jobs: int
    scheduler: str | None
    resume: bool


@click.command()
@click.argument("places", nargs=-1, required=True, metavar="FILE|DIR|-...", type=INPUT)
@output_options
@agent_options
@click.option("--watch", is_flag=True, help="Perform again whenever a document or a library is saved.")
@click.option("--emit", type=click.Choice(["bml"], case_sensitive=False), help="Print the plan, and stop.")
@click.option("--jobs", type=click.IntRange(1, 1024), default=1, help="Processes to use on this machine. [1]")
@click.option("--scheduler", metavar="ADDRESS", help="Run the batch on this Dask cluster.")
@click.option("--resume", is_flag=True, help="Skip the documents whose files are up to date.")
@click.option("--vary", multiple=True, metavar="KEY=A,B", help="Make every combination, each in its folder.")
@click.option("--speaker", metavar="NAME", help="Whose tiers of an ELAN or Praat file to perform.")
def command(
    places: tuple[Path, ...], watch: bool, emit: str | None, vary: tuple[str, ...], **options: Any
) -> None:
    """Perform FML or BML documents, motion instructions, or ELAN and Praat annotations."""
    if vary and click.get_current_context().get_parameter_source("formats") is ParameterSource.DEFAULT:
        options["formats"] += ("html",)  # For the page of the conditions.
    batch, output = _BatchOptions(*map(options.pop, ("jobs", "scheduler", "resume"))), Reporter(options)
    shared_out = batch.jobs > 1 or batch.scheduler
    if STDIN in places and (watch or shared_out):
        raise click.UsageError("--watch, --jobs and --scheduler need files, not standard input.")
    if (output.stream or emit) and (shared_out or batch.resume):
        raise click.UsageError("--jobs, --scheduler and --resume are for writing files.")
    if watch and emit:
        raise click.UsageError("--emit prints once, and cannot --watch.")
    if vary and (watch or emit or output.stream or STDIN in places):
        raise click.UsageError("--vary reads and writes files, so not with --watch, --emit, --stream or -.")
    with InputFiles().noting() as given:
        preparer = make_preparer(options)
    if emit:
        _emit(preparer, find_inputs(places, output.destination))
    elif watch:
        from greta.batch.watching import watch_inputs

        scene, clip, face = options["scene"], options["clip"], options["face"]
        with contextlib.suppress(KeyboardInterrupt):
            for saved, inputs in watch_inputs(
                preparer, places, scene, clip, face, given, output.destination, warn
            ):
                _run({"": saved}, given, inputs, output, batch)
                note("Watching for changes; Ctrl-C stops.")
                output.told.clear()
    else:
        inputs = find_inputs(places, output.destination)
        if vary:
            outcomes = _run_design(vary, preparer, given, inputs, output, batch)
        else:
            outcomes = _run({"": preparer}, given, inputs, output, batch)
        if any(outcome.error for outcome in outcomes):
            sys.exit(1)


def _run_design(
    varied: Sequence[str],
    preparer: Preparer,
    given: InputFiles,
    inputs: Sequence[Input],
    output: Reporter,
    batch: _BatchOptions,
) -> list[Outcome]:
    from greta.batch.design import conditions_of, keys_without_effect
    from greta.batch.design_index import write_index

    with given.noting(), as_usage_error():
        conditions = conditions_of(preparer, varied)
    outcomes = _run({each.folder: each.preparer for each in conditions}, given, inputs, output, batch)
    by_folder: dict[str, list[Outcome]] = {each.folder: [] for each in conditions}
    for outcome in outcomes:
        by_folder[outcome.item.condition].append(outcome)
    results = [(each, by_folder[each.folder]) for each in conditions]
    output.tell(keys_without_effect(results))
    table, page = write_index(results, output.destination)
    note(f"{len(conditions)} condition{'s' * (len(conditions) > 1)}: {table}, {page}")
    output.show([page])
    return outcomes


def _run(
    preparers: Mapping[str, Preparer],
    given: InputFiles,
    documents: Sequence[Input],
    output: Reporter,
    batch: _BatchOptions,
) -> list[Outcome]:
    """Each document in each condition, by its folder. One that fails is reported, and the batch goes on."""
    inputs: list[Input] = []
    ended: dict[Input, Outcome] = {}
    for condition, preparer in preparers.items():
        own = [replace(item, condition=condition) for item in documents]
        place = output.destination.within(condition)
        own = own if output.stream else with_digests(preparer, given, own, place)
        if batch.resume:
            from greta.batch.resume import finished

            ended |= finished(own, place.folder)
        inputs += own
    left = [item for item in inputs if item not in ended]
    failed, seconds = [], 0.0
    # Closed at once on Ctrl-C, which takes back the jobs that workers have not begun.
    with contextlib.closing(_outcomes(preparers, left, output, batch)) as outcomes:
        for outcome in _with_progress(outcomes, len(left), output):
            output.tell(outcome.diagnostics)
            output.show(() if outcome.item.condition else map(Path, outcome.files))
            ended[outcome.item] = outcome
            failed += [_label(outcome.item)] if outcome.error else []
            seconds += outcome.seconds
            if len(inputs) == 1 and not outcome.error and not output.stream:
                note(f"{seconds:.1f} s: {', '.join(outcome.files) or 'no speech, so no file'}")
                if outcome.speaks:
                    output.offer_natural_voice(preparers[outcome.item.condition])
    if (len(inputs) > 1 or not left) and not output.stream:
        for condition in preparers:  # A worker may have been killed.
            remove_abandoned_drafts(output.destination.folder / condition)
        skipped = f"; {len(inputs) - len(left)} were already done" if batch.resume else ""
        done = f"{len(left) - len(failed)} of {len(left)} documents performed"
        note(f"{done}, {seconds:.1f} s in all, in {output.destination.folder}{skipped}")
        if failed:
            more = f" and {len(failed) - _FAILURES_LISTED} more" if len(failed) > _FAILURES_LISTED else ""
            note(f"Failed: {', '.join(sorted(failed)[:_FAILURES_LISTED])}{more}")
    return list(ended.values())


def _label(item: Input) -> str:
    return f"{item.path} in {item.condition}" if item.condition else str(item.path)


def _outcomes(
    preparers: Mapping[str, Preparer], inputs: Sequence[Input], output: Reporter, batch: _BatchOptions
) -> Generator[Outcome, None, None]:
    destination = output.destination
    if batch.scheduler:
        from greta.batch.cluster import on_cluster

        for condition, own in groupby(inputs, key=lambda item: item.condition):
            place = destination.within(condition)
            yield from on_cluster(preparers[condition], list(own), place, batch.scheduler, note)
    elif batch.jobs > 1 and len(inputs) > 1:
        from greta.batch.workers import on_this_machine

        yield from on_this_machine(preparers, inputs, destination, batch.jobs)
    elif output.stream:
        yield from (_stream(preparers[item.condition], item, output) for item in inputs)
    else:
        for item in inputs:
            yield run_job(preparers[item.condition], item, destination.within(item.condition))


def _stream(preparer: Preparer, item: Input, output: Reporter) -> Outcome:
    try:
        request = load(preparer, content_of(item))
        if isinstance(request, Document):
            print_document(preparer, request, output)
            return Outcome(item)
        from greta.runtime.simulator import simulator_for

        simulator = simulator_for(preparer, request)
        several = len(simulator.avatars) > 1
        for avatar, frame in simulator.stream():
            print_frames([frame], avatar if several else None)
        return Outcome(item, simulator.diagnostics)
    except GretaError as error:
        return Outcome(item, error.diagnostics)


def _emit(preparer: Preparer, inputs: Sequence[Input]) -> None:
    from greta.cli._emit import emit_bml

    if len(inputs) > 1:
        raise click.UsageError("--emit prints one document; give one file.")
    sys.stdout.buffer.write(emit_bml(preparer, content_of(inputs[0])).encode())


def _with_progress(outcomes: Iterator[Outcome], count: int, output: Reporter) -> Iterable[Outcome]:
    if count <= 1 or output.stream or not sys.stderr.isatty():
        return outcomes
    from rich.console import Console
    from rich.progress import track

    return track(outcomes, "Performing", count, console=Console(stderr=True, soft_wrap=True), transient=True)
