"""What a search costs on a real model, and how well it translates. Needs the `model` extra."""
