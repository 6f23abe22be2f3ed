"""The player: one page with the character, its sound, captions and the timeline."""

from greta.export.glb import encode_glb
from greta.export.page import encode_page
from greta.export.plain import encode_wav
from greta.export.stage import Staging
from greta.export.views import background_of, check_view
from greta.model.result import Recording


def encode_html(recording: Recording, stage: Staging) -> bytes:
    data = {
        "name": recording.name,
        "view": check_view(stage.camera),
        "background": background_of(stage),
        "report": recording.report.to_json(),
    }
    files = {"model": encode_glb(recording, stage)}
    if recording.audio is not None:
        files["sound"] = encode_wav(recording, stage)
    return encode_page("player", recording.name, data, files)
