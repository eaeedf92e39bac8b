"""The functions that a lesson's prose can call between {{ and }}."""
