"""A sentence encoder in ONNX form, which gives near vectors to texts of like meaning."""

import contextlib
import hashlib
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from greta.model.diagnostics import GretaError, Source
from greta.model.files import cache_folder, write_files

Vectors = NDArray[np.float32]

_MODEL_FILES = ("model_quantized.onnx", "model.onnx", "onnx/model_quantized.onnx", "onnx/model.onnx")
_TOKENIZER_FILE = "tokenizer.json"
_MAX_CHARS = 240  # Even at two tokens each, they fit a model's 512 places.
_BATCH_TEXTS = 8  # Reading the weights costs a run as much as two phrases do.
_KEPT_CACHE_FILES = 32
# With another model's tokenizer, a model runs well and gives nonsense. These pairs share no letters to go by.
_SYNONYMS = {"car": "automobile", "doctor": "physician", "buy": "purchase", "happy": "glad", "sea": "ocean"}


def missing_extra() -> GretaError:
    return Source().error("text-model", 'a model needs `pip install "greta-agent[model]"`.')


class SentenceEncoder:
    """Reads a folder, and raises unless its files work together."""

    def __init__(self, folder: Path) -> None:
        try:
            import onnxruntime  # type: ignore[import-untyped]
            from tokenizers import Tokenizer
        except ImportError:
            raise missing_extra() from None
        self._source = Source(str(folder))
        model, tokenizer = self._file(folder, _MODEL_FILES), self._file(folder, (_TOKENIZER_FILE,))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Sums then come in one order, whatever the machine's cores.
        options.log_severity_level = 4
        fault = f"{tokenizer.name} is damaged."
        try:
            self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
            fault = f"{model.name} is damaged."
            self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
            self._inputs = [given.name for given in self._session.get_inputs()]
            fault = f"{model.name} is no sentence encoder, or {tokenizer.name} is another model's."
            words, synonyms = self.encode(list(_SYNONYMS)), self.encode(list(_SYNONYMS.values()))
        except Exception:  # The two libraries' errors share no base class.
            raise self._source.error("text-model", fault) from None
        if (words @ synonyms.T).argmax(axis=1).tolist() != list(range(len(words))):
            raise self._source.error("text-model", fault)
        self._identity = words.tobytes()  # It changes with the weights, the runtime and the processor.

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Unit vectors, (texts, dimensions). There must be a text."""
        batches = (texts[start : start + _BATCH_TEXTS] for start in range(0, len(texts), _BATCH_TEXTS))
        return np.concatenate([self._encode_batch(batch) for batch in batches])

    def encode_once(self, texts: Sequence[str]) -> Vectors:
        """As `encode`, and kept on disk. An entry that is missing or damaged is made again."""
        if (cache := cache_folder()) is None:
            return self.encode(texts)
        folder = cache / "meanings"
        path = folder / hashlib.sha256(self._identity + ascii(list(texts)).encode()).hexdigest()
        with contextlib.suppress(OSError, ValueError):
            entry = path.read_bytes()
            if entry[4:] and zlib.crc32(entry[4:]).to_bytes(4) == entry[:4]:
                return np.frombuffer(entry[4:], np.float32).reshape(len(texts), -1)
        vectors = self.encode(texts)
        with contextlib.suppress(GretaError, OSError):  # Without a cache, the next start is only slower.
            write_files({path: zlib.crc32(vectors.tobytes()).to_bytes(4) + vectors.tobytes()}, flush=False)
            for old in sorted(folder.iterdir(), key=lambda file: file.stat().st_mtime)[:-_KEPT_CACHE_FILES]:
                old.unlink()
        return vectors

    def _encode_batch(self, texts: Sequence[str]) -> Vectors:
        cut = (text[:_MAX_CHARS].encode(errors="replace").decode() for text in texts)
        rows = [self._tokenizer.encode(text, padding=None).ids for text in cut]
        lengths = np.array([len(row) for row in rows])
        mask = np.arange(lengths.max()) < lengths[:, None]
        ids = np.zeros(mask.shape, np.int64)
        ids[mask] = np.concatenate(rows)
        inputs = {"input_ids": ids, "attention_mask": mask.astype(np.int64), "token_type_ids": 0 * ids}
        try:
            tokens = self._session.run(None, {name: inputs[name] for name in self._inputs})[0]
        except Exception:
            raise self._source.error("text-model", "it fails on some words.") from None
        # Some models give a vector for each token, and others have pooled them.
        sums = (tokens * mask[..., None]).sum(axis=1) if tokens.ndim == 3 else tokens
        return np.asarray(sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-9), np.float32)

    def _file(self, folder: Path, names: Sequence[str]) -> Path:
        for name in names:
            with contextlib.suppress(OSError):
                if (folder / name).is_file():
                    return folder / name
        raise self._source.error("text-model", f"there is no {names[-1].rpartition('/')[2]} in {folder}.")
