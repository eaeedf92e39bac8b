"""Events as whole sentences from a catalogue, and numbers and tokens as a reader sees them."""
