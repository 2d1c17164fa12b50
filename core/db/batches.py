"""Reading any number of rows in bounded memory."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from django.db.models import Model, QuerySet

T = TypeVar("T")
M = TypeVar("M", bound=Model)


def batches_of(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def read_in_batches(
    rows: QuerySet[M], size: int, through: QuerySet[M] | None = None
) -> Iterator[list[M]]:
    """Yield the rows in their order. Their ids are read at once, and the rest by way of `through`.

    Unlike `QuerySet.iterator`, this keeps no cursor open, so the connection may be given back
    between two batches, and it works behind PgBouncer.
    """
    source = rows.model._default_manager.all() if through is None else through
    for ids in batches_of(list(rows.values_list("pk", flat=True)), size):
        found = source.in_bulk(ids)
        yield [found[pk] for pk in ids if pk in found]
