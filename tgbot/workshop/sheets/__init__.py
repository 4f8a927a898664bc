"""Spreadsheets as people save them. What their columns mean is a game's business."""
