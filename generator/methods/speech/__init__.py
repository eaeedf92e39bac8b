"""CTC prefix beam search, for speech. A step reads a frame, and paths with one text merge."""
