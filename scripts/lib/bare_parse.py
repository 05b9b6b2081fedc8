"""bare_parse.py LIBCLANG FILE FLAG...: parses FILE as Tora does, without function bodies, and does nothing with it."""

import sys
from ctypes import CDLL, c_char_p, c_void_p

INCOMPLETE, SKIP_FUNCTION_BODIES = 0x02, 0x40


def main(library: str, file: str, *flags: str) -> int:
    clang = CDLL(library)
    clang.clang_createIndex.restype = clang.clang_parseTranslationUnit.restype = c_void_p
    index = c_void_p(clang.clang_createIndex(0, 0))
    words = (c_char_p * len(flags))(*(flag.encode() for flag in flags))
    options = INCOMPLETE | SKIP_FUNCTION_BODIES
    unit = c_void_p(clang.clang_parseTranslationUnit(index, file.encode(), words, len(flags), None, 0, options))
    failed = not unit or clang.clang_getNumDiagnostics(unit) != 0
    clang.clang_disposeTranslationUnit(unit)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
