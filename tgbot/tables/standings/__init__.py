"""What finished games leave: stats, ladders, records and counts of use."""
