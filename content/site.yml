schema_version: 2
title: Beam search, step by step

# Links and the beam, on light and on dark pages. Keep the quotes.
accent: "#12579c"
accent_dark: "#8dc0f5"

# The best sequence's star, thresholds and questions.
highlight: "#9a4a00"
highlight_dark: "#f5b461"
