"""Runs our decoder on a real model. Needs the `model` extra."""
