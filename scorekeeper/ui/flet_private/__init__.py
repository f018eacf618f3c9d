"""All that reaches into Flet's private parts. docs/architecture.md has the checklist for an upgrade."""
