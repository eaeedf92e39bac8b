"""Whisper, which writes a token at each step as a translation model does. Its input is a sound."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers.models.whisper.tokenization_whisper import LANGUAGES

from ..mistake import Mistake, quoted
from . import sound
from .network import Network, Use, load


class Whisper(Network):
    """It listens to one sound. Where a network is given a text, that is only the sound's name."""

    def __init__(self, name: str, use: Use, path: Path) -> None:
        super().__init__(name, use)
        extractor = transformers.AutoFeatureExtractor.from_pretrained(name)
        sound.check_length(path, self.name, extractor.chunk_length)
        rate = extractor.sampling_rate
        self._heard = extractor(
            sound.samples(path, rate),
            sampling_rate=rate,
            return_attention_mask=True,
            return_tensors="pt",
        )

    def _load(self) -> tuple[Any, Any]:
        return load(self.path, transformers.AutoModelForSpeechSeq2Seq)

    def _set_languages(self) -> None:
        """With no language given, the model guesses it from the sound."""
        language = self.use.source_language
        if self.use.target_language:
            raise Mistake(
                f"{self.name} writes the language that it hears. Leave out --target-language."
            )
        if language and not getattr(self.generation, "is_multilingual", False):
            raise Mistake(f"{self.name} knows only English. Leave out --source-language.")
        if language and language not in LANGUAGES:
            raise Mistake(
                f"--source-language: {self.name} has no language {quoted(language)}. Give a code"
                " such as en, de or zh."
            )

    def encode(self, texts: Sequence[str]) -> Mapping[str, torch.Tensor]:
        return dict(self._heard.to(self.device))

    def generate(self, encoded: Mapping[str, torch.Tensor], steps: int, **options: Any) -> Any:
        return super().generate(encoded, steps, language=self.use.source_language, **options)

    def misfit(self, text: str, steps: int) -> str | None:
        """Whisper has room for more tokens than a run has steps."""
        return None
