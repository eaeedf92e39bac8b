"""The whole course as one book: a page that prints, and an EPUB."""
