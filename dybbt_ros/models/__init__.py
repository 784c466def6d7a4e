"""Pretrained models behind the protocols of `core`."""
