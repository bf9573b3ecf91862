"""The screens. They hold no rules."""
