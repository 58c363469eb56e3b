"""Labels speech with phones, by forced alignment with PocketSphinx.

Each recording needs its transcript beside it, in a .txt file of the same name. The labels go in a
.phones file, with a line for each phone: its name and its length in 10 ms frames.
"""

import argparse
import re
import sys
from pathlib import Path

import numpy as np
from pocketsphinx import Decoder

import recordings
from phones import PHONES


def decode(decoder: Decoder, sound: bytes) -> None:
    decoder.start_utt()
    decoder.process_raw(sound, full_utt=True)
    decoder.end_utt()


def align(decoder: Decoder, recording: Path) -> str:
    """Raises RuntimeError if a word is not in the dictionary, or does not fit the sound."""
    transcript = recording.with_suffix(".txt").read_text(encoding="utf-8-sig")
    sound = (recordings.read(recording) * 32767).astype(np.int16).tobytes()
    # The first pass finds the words, and the second the phones within them.
    decoder.set_align_text(" ".join(re.findall(r"[a-z']+", transcript.lower())))
    decode(decoder, sound)
    decoder.set_alignment()
    decode(decoder, sound)
    phones = decoder.get_alignment().phones()
    return "".join(f"{it.name if it.name in PHONES else 'SIL'} {it.duration}\n" for it in phones)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of 16 kHz WAV or FLAC files")
    decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
    for recording in recordings.find(parser.parse_args().speech):
        labels = recording.with_suffix(".phones")
        if labels.exists():
            continue
        try:
            labels.write_text(align(decoder, recording), encoding="utf-8")
        except (OSError, RuntimeError) as cause:
            print(f"{recording}: skipped: {cause}", file=sys.stderr)


if __name__ == "__main__":
    main()
