"""The player: one page with the characters, their sound, captions and the timeline."""

from greta.export.glb import encode_members
from greta.export.page import encode_page
from greta.export.plain import encode_wav
from greta.export.stage import Staging
from greta.export.views import background_of, check_view
from greta.model.result import Recording


def encode_html(recording: Recording, stage: Staging) -> bytes:
    view = check_view(stage.camera, stage.cast)
    files, models = encode_members(recording, stage)
    data = {"name": recording.name, "view": view, "background": background_of(stage), "models": models}
    cast = [{"name": name, "report": each.recording.report.to_json()} for name, each in stage.cast.items()]
    reports = {"cast": cast} if cast else {"report": recording.report.to_json()}
    if recording.audio is not None:
        files["sound"] = encode_wav(recording, stage)
    return encode_page("player", recording.name, {**data, **reports}, files)
