"""Shapes and sentences in forms other than web pages."""
