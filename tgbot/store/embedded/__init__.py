"""The embedded store, kept in a folder so that it outlives the process."""
