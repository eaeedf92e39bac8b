"""Shapes and sentences as web pages."""
