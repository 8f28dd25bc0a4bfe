"""Records with Kokoro each sentence that assets/speech lacks, and removes those that are no longer said."""

import argparse
import re
import tarfile
import tempfile
from pathlib import Path

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from kokoro_onnx import Kokoro
from tqdm import tqdm

from assets import asset
from game.ui.sound.voice import PEAK, clip_of
from tools.assets.spoken_lines import spoken_lines

MODEL = ("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx")
# Each language's voice, and its name for the phonemizer.
VOICES = {"en": ("bf_emma", "en-gb"), "fr": ("ff_siwis", "fr-fr")}
# A little slow, for a child.
SPEED = 0.92
LOUDNESS = 0.11
# What the voice would otherwise get wrong.
RESPELT = {"en": {"Boulon": "Boolon"}, "fr": {"joker": "jokère", "Pip": "Pipe"}}


def load_voices(package: Path, scratch: Path) -> Kokoro:
    with tarfile.open(package) as archive:
        files = {name: archive.extractfile(f"package/voices/{name}.bin") for name, _ in VOICES.values()}
        voices = {
            name: np.frombuffer(file.read(), "<f4").reshape(-1, 1, 256)
            for name, file in files.items()
            if file
        }
    np.savez(scratch / "voices.npz", allow_pickle=False, **voices)
    return Kokoro(hf_hub_download(*MODEL), str(scratch / "voices.npz"))


def record(kokoro: Kokoro, sentence: str, language: str) -> None:
    said, (voice, accent) = sentence.replace("’", "'").replace("\u00a0", " "), VOICES[language]
    for word, spelling in RESPELT[language].items():
        said = re.sub(rf"\b{word}\b", spelling, said)
    # A word that the phonemizer takes for a foreign one comes with its language in brackets.
    sounds = re.sub(r"\([a-z-]+\)", "", kokoro.tokenizer.phonemize(said, accent))
    samples, rate = kokoro.create(sounds, voice, SPEED, is_phonemes=True)
    samples = np.ravel(samples) * LOUDNESS / np.std(samples)
    # Peaks are rounded off, with room for what the encoding adds. The silence parts two sentences.
    samples = np.append(0.88 * PEAK * np.tanh(samples / (0.88 * PEAK)), np.zeros(rate // 5))
    soundfile.write(clip_of(sentence, language), samples, rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", type=Path, help="the file that `npm pack kokoro-js` gives")
    with tempfile.TemporaryDirectory() as scratch:
        kokoro = load_voices(parser.parse_args().voices, Path(scratch))
        for language in reversed(VOICES):
            (folder := asset("speech", language)).mkdir(parents=True, exist_ok=True)
            clips = {clip_of(sentence, language): sentence for sentence in spoken_lines(language)}
            for stale in set(folder.iterdir()) - clips.keys():
                stale.unlink()
            for sentence in tqdm(
                [sentence for clip, sentence in clips.items() if not clip.exists()], language
            ):
                record(kokoro, sentence, language)


if __name__ == "__main__":
    main()
