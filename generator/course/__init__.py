"""Reading Markdown, and checking its claims."""
