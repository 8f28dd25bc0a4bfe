"""Tower & Swivel. Private: the public surface is the commands and the files (docs/command-line.md)."""

__version__ = "1.3.0"
TITLE = "Tower & Swivel"
