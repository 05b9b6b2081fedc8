"""Starts one of the three processes of a capture. Tora copies this into a work folder, beside request.json."""

import importlib
import sys

if __name__ == "__main__":
    importlib.import_module("tora_capture." + sys.argv[1]).main(sys.argv[2:])
