"""What happens at each step of a run, and the sentences that tell it."""
