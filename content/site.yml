schema_version: 2
title: Beam search, step by step

# Links and the leading branch, on light and on dark pages. Keep the quotes.
accent: "#1763ad"
accent_dark: "#7fb8f5"

# The best sequence, and thresholds.
highlight: "#b3123f"
highlight_dark: "#ff8fa8"
