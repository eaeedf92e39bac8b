"""What happened in a run, as typed facts and events. No words, and nothing abridged."""
