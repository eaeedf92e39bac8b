"""The worksheet of a search: what it asks for, and how many decimals it needs."""
