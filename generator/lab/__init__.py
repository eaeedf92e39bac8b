"""The lab: a student writes a decoder, and is told where it goes wrong."""
