"""The phones of the CMU Pronouncing Dictionary, and the viseme that shows each."""

# In the order of the model's outputs.
VISEMES = {
    "sil": "SIL",
    "PP": "P B M",
    "FF": "F V",
    "TH": "TH DH",
    "DD": "T D",
    "kk": "K G NG",
    "CH": "CH JH SH ZH",
    "SS": "S Z",
    "nn": "N L",
    "RR": "R ER",
    "aa": "AA AE AH AY AW",
    "E": "EH EY",
    "ih": "IH IY Y",
    "oh": "AO OW OY",
    "ou": "UW UH W",
}
VISEME_OF = {phone: index for index, row in enumerate(VISEMES.values()) for phone in row.split()}
PHONES = [*VISEME_OF, "HH"]
SILENCE = VISEME_OF["SIL"]
CLOSURE = VISEME_OF["P"]


def visemes_of(phones: list[str]) -> list[int]:
    """An h has no shape of its own, so it takes that of the phone after it."""
    visemes = [SILENCE]
    for phone in reversed(phones):
        visemes.append(VISEME_OF.get(phone, visemes[-1]))
    return visemes[:0:-1]
