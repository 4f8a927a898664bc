class FakeClock:
    """Stands still until a test sets `now`."""

    now = 1_800_000_000.0

    def __call__(self):
        return self.now
