"""An exam: a table for each student, the boxes that they fill in, and the key."""
