"""The tables, panels and cards that pages are made of, as data in no format yet."""
