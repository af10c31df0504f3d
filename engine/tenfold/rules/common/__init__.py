"""What the rulesets share: creatures, the course of an ability, weapons in hand."""
