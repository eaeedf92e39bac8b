"""Slides as a PowerPoint file that a teacher can edit."""
