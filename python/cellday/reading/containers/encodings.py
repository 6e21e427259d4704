"""Bytes as text: UTF-8 unless told otherwise, and Windows-1252 where that fails."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator

import pyarrow as pa

from cellday.errors import InputError

# A Western word seldom has three accented letters in a row. In Cyrillic, Greek,
# Arabic or Chinese, every letter lies beyond ASCII. The ends of a block do not count,
# as a character of UTF-8 may be cut there.
_OTHER_SCRIPT = re.compile("(?s)(?<=.)[\udc80-\udcff]{3,}(?=.)")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Publishers' files mix UTF-8 with Windows-1252, often far from the start."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("cellday_windows", _as_windows_1252)


def as_utf8(
    name: str, blocks: Iterable[bytes], start: bytes, given: str | None
) -> Iterator[bytes]:
    """The blocks of a file that begins with `start`, without a byte-order mark."""
    encoding = given or json.detect_encoding(start[:4])
    is_utf8 = encoding.startswith("utf-8")
    errors = "cellday_windows" if is_utf8 else "replace"
    decoder = codecs.getincrementaldecoder("utf-8" if is_utf8 else encoding)(errors)
    for block in blocks:
        if not is_utf8 or decoder.getstate()[0] or not _is_utf8(block):
            if is_utf8 and not given:
                _refuse_other_scripts(name, block)
            block = decoder.decode(block).encode()
        yield block.removeprefix(codecs.BOM_UTF8)
    yield decoder.decode(b"", final=True).encode()


def from_latin1(name: str, table: pa.Table, encoding: str | None) -> pa.Table:
    """Decode a table that a library has read as Latin-1, a character for each byte."""

    def decoded(texts: list[str]) -> list[str]:
        joined = "\0".join(["", *(text.replace("\0", "") for text in texts), ""])
        blocks = as_utf8(name, [joined.encode("latin-1")], b"", encoding)
        return b"".join(blocks).decode().split("\0")[1:-1]

    for index, field in enumerate(table.schema):
        if field.type == pa.string():
            coded = table[index].combine_chunks().dictionary_encode()
            texts = pa.array(decoded(coded.dictionary.to_pylist()), pa.string())
            table = table.set_column(index, field, texts.take(coded.indices))
    return table.rename_columns(decoded(table.column_names))


def _refuse_other_scripts(name: str, block: bytes) -> None:
    text = block.decode(errors="surrogateescape")
    foreign = sum(map(len, _OTHER_SCRIPT.findall(text)))
    if 2 * foreign > len(block) - len(text.encode("ascii", "ignore")):
        raise InputError(
            f"{name} is neither UTF-8 nor Western text. Save it as UTF-8, or set "
            "`encoding`: cp1251 for Cyrillic, cp1253 for Greek, cp1256 for Arabic, "
            "gbk for Chinese, or utf-8 to read it as it is."
        )


def _is_utf8(block: bytes) -> bool:
    """Several times faster than decoding the block and encoding it again."""
    offsets = pa.array([0, len(block)], pa.int32()).buffers()[1]
    try:
        pa.StringArray.from_buffers(1, offsets, pa.py_buffer(block)).validate(full=True)
    except pa.ArrowInvalid:
        return False
    return True
