"""Lectures: decks of slides that a teacher writes in Markdown."""
