"""What all values share, and how they are made from the library's JSON records."""

import json
import reprlib
from dataclasses import fields
from decimal import Decimal
from typing import Any, Self

Record = dict[str, Any]

_COUNTS = {"raw", "named", "distinct", "symmetries", "whole_group", "arrangements", "distinct_arrangements"}


class _Abridged(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return str(Decimal(x))  # `repr` refuses more than 4,300 digits


_abridged = _Abridged()
_abridged.maxtuple = _abridged.maxdict = 40
_abridged.maxstring = _abridged.maxother = 10_000


class Value:
    """The base of frozen dataclasses. `repr` leaves out defaults, and `str` is what the command prints."""

    def __repr__(self) -> str:
        shown = [
            f"{field.name}={_abridged.repr(getattr(self, field.name))}"
            for field in fields(self)
            if field.repr and getattr(self, field.name) != field.default
        ]
        return f"{type(self).__name__}({', '.join(shown)})"

    def __str__(self) -> str:
        return getattr(self, "_report", "").rstrip("\n") or repr(self)

    @classmethod
    def _of(cls, record: Record, **more: Any) -> Self:
        known = {field.name: record[field.name] for field in fields(cls) if field.name in record}
        frozen = {name: tuple(value) if isinstance(value, list) else value for name, value in known.items()}
        return cls(**frozen | more)


def _with_counts(record: Record) -> Record:
    for key in _COUNTS.intersection(record):
        if isinstance(record[key], str):
            record[key] = int(Decimal(record[key]))
    return record


_decode = json.JSONDecoder(object_hook=_with_counts).decode


def records(lines: str) -> list[Record]:
    return [_decode(line) for line in lines.split("\n") if line]
