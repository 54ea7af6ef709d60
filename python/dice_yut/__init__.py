"""Holds no library: it lets `python -m dice_yut` stand for the `yut` command."""
