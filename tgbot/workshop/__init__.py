"""The slow work on a group's own deck: writing its sheet, and judging one that is sent back."""
